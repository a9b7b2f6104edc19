/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/verdict-output.h"
#include "core/army/fit/collection.h"

#include <glib/gi18n.h>

static char *limit_text;
static char *tolerance_text;
static char *collection_path;

static const GOptionEntry options[] = {
  { "limit", 0, 0, G_OPTION_ARG_STRING, &limit_text,
    N_ ("Hold every roster to this many points, units or strips"), N_ ("N") },
  { "tolerance", 0, 0, G_OPTION_ARG_STRING, &tolerance_text, N_ ("Allow this much over the limit"),
    N_ ("N") },
  { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_path,
    N_ ("Also say what is missing from the figures in this roster"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static void
print_record (const char *path, const LegioVerdict *verdict, const LegioRoster *roster)
{
  const gboolean priced = !roster->rules->missing;

  legio_print_record (path, verdict->legal ? "legal" : "illegal",
                      priced ? legio_points_plain (verdict->points) : NULL,
                      priced && roster->limit != LEGIO_NO_LIMIT ? legio_points_plain (roster->limit)
                                                                : NULL,
                      legio_count_field (verdict->units));
}

static LegioExit
check_collection (const LegioInvocation *invocation, const char *path, const LegioRoster *roster,
                  const LegioRoster *collection)
{
  void (*print) (const char *format, ...) =
      invocation->tsv ? legio_print_message : legio_print_line;
  g_autoptr (LegioShortfall) shortfall = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *summary = NULL;

  if (!legio_collection_serves (collection, roster, &error))
    {
      legio_print_error_in (path, error);
      return LEGIO_EXIT_TROUBLE;
    }

  shortfall = legio_shortfall_new (collection, roster);
  summary = legio_shortfall_summarize (shortfall);
  print ("%s: %s", path, summary);
  LEGIO_FOREACH (const LegioShortage, shortage, shortfall->shortages)
    {
      g_autofree char *line = legio_shortage_describe (shortage);

      print ("%s:%u: %s", path, MAX (legio_roster_row (roster, shortage->row)->line, 1), line);
    }
  return shortfall->units > 0 ? LEGIO_EXIT_NO : LEGIO_EXIT_OK;
}

static LegioExit
check_file (const LegioInvocation *invocation, const char *path, LegioPoints limit,
            LegioPoints tolerance, const LegioRoster *collection)
{
  g_autoptr (LegioRoster) roster = legio_invocation_load_roster (invocation, path);
  g_autoptr (LegioVerdict) verdict = NULL;
  const gboolean strict = limit_text != NULL || tolerance_text != NULL;
  LegioExit status = LEGIO_EXIT_OK;

  if (roster == NULL)
    {
      if (invocation->tsv)
        legio_print_record (path, "unreadable", NULL, NULL, NULL);
      return LEGIO_EXIT_TROUBLE;
    }

  if (limit_text != NULL)
    roster->limit = limit;
  if (tolerance_text != NULL)
    roster->tolerance = tolerance;
  verdict = legio_check (
      roster, strict ? NULL : legio_catalog_get_lists (invocation->catalog, roster->rules));

  if (invocation->tsv)
    print_record (path, verdict, roster);
  else
    {
      g_autofree char *summary = legio_verdict_summarize (verdict, roster);

      legio_print_line ("%s: %s", path, summary);
    }

  legio_verdict_print_problems (verdict, roster, path,
                                invocation->tsv ? legio_print_message : legio_print_line);
  if (collection != NULL)
    status = check_collection (invocation, path, roster, collection);
  return verdict->legal ? status : MAX (status, LEGIO_EXIT_NO);
}

static LegioExit
run (const LegioInvocation *invocation)
{
  LegioExit status = LEGIO_EXIT_OK;
  g_autoptr (LegioRoster) collection =
      collection_path != NULL ? legio_invocation_load_collection (invocation, collection_path)
                              : NULL;
  LegioPoints limit = 0;
  LegioPoints tolerance = 0;

  if (collection_path != NULL && collection == NULL)
    return LEGIO_EXIT_TROUBLE;
  if ((limit_text != NULL && !legio_parse_points_option ("--limit", limit_text, &limit)) ||
      (tolerance_text != NULL &&
       !legio_parse_points_option ("--tolerance", tolerance_text, &tolerance)))
    return LEGIO_EXIT_TROUBLE;

  if (invocation->tsv)
    legio_print_record ("file", "status", "points", "limit", "units");

  for (guint i = 0; i < invocation->n_arguments; i++)
    {
      const LegioExit checked =
          check_file (invocation, invocation->arguments[i], limit, tolerance, collection);

      status = MAX (status, checked);
    }
  return status;
}

const LegioCommand legio_check_command = {
  .name = "check",
  .usage = N_ ("FILE…"),
  .summary = N_ ("Say whether rosters are legal"),
  .details =
      N_ ("A standard army, exactly as published, is legal even where it is over the limit,\n"
          "unless --limit or --tolerance is given. The exit status is 1 if any roster is illegal\n"
          "or short of figures, and 2 if any cannot be read."),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};

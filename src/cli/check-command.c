/* SPDX-License-Identifier: MIT */

#include "command.h"
#include "output.h"
#include "verdict-output.h"

#include <glib/gi18n.h>

static char *limit_text;
static char *tolerance_text;

static const GOptionEntry options[] = {
  { "limit", 0, 0, G_OPTION_ARG_STRING, &limit_text, N_ ("Hold every roster to this many points"),
    N_ ("N") },
  { "tolerance", 0, 0, G_OPTION_ARG_STRING, &tolerance_text,
    N_ ("Allow this many points over the limit"), N_ ("N") },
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
check_file (const LegioCall *call, const char *path, LegioPoints limit, LegioPoints tolerance)
{
  g_autoptr (LegioRoster) roster = legio_call_load_roster (call, path);
  g_autoptr (LegioVerdict) verdict = NULL;
  const gboolean strict = limit_text != NULL || tolerance_text != NULL;

  if (roster == NULL)
    {
      if (call->tsv)
        legio_print_record (path, "unreadable", NULL, NULL, NULL);
      return LEGIO_EXIT_TROUBLE;
    }

  if (limit_text != NULL)
    roster->limit = limit;
  if (tolerance_text != NULL)
    roster->tolerance = tolerance;
  verdict =
      legio_check (roster, strict ? NULL : legio_catalog_get_lists (call->catalog, roster->rules));

  if (call->tsv)
    print_record (path, verdict, roster);
  else
    {
      g_autofree char *summary = legio_verdict_summarize (verdict, roster);

      legio_print_line ("%s: %s", path, summary);
    }

  legio_verdict_print_problems (verdict, roster, path,
                                call->tsv ? legio_print_message : legio_print_line);
  return verdict->legal ? LEGIO_EXIT_OK : LEGIO_EXIT_NO;
}

static LegioExit
run (const LegioCall *call)
{
  LegioExit status = LEGIO_EXIT_OK;
  LegioPoints limit = 0;
  LegioPoints tolerance = 0;

  if ((limit_text != NULL && !legio_parse_points_option ("--limit", limit_text, &limit)) ||
      (tolerance_text != NULL &&
       !legio_parse_points_option ("--tolerance", tolerance_text, &tolerance)))
    return LEGIO_EXIT_TROUBLE;

  if (call->tsv)
    legio_print_record ("file", "status", "points", "limit", "units");

  for (guint i = 0; i < call->n_arguments; i++)
    {
      const LegioExit checked = check_file (call, call->arguments[i], limit, tolerance);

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
          "unless --limit or --tolerance is given. The exit status is 1 if any roster is illegal,\n"
          "and 2 if any cannot be read."),
  .min_arguments = 1,
  .max_arguments = G_MAXUINT,
  .options = options,
  .run = run,
};

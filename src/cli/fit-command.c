/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/verdict-output.h"
#include "core/army/fit/fit.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

static char *limit_text;
static char *collection_path;
static gboolean only_remove;
static gboolean only_add;
static char *output;

/* clang-format off */
static const GOptionEntry options[] = {
  { "limit", 0, 0, G_OPTION_ARG_STRING, &limit_text,
    N_("The limit to meet; by default, the roster’s own"), N_("N") },
  { "collection", 0, 0, G_OPTION_ARG_FILENAME, &collection_path,
    N_("Keep within the figures in this roster"), N_("FILE") },
  { "only-remove", 0, 0, G_OPTION_ARG_NONE, &only_remove, N_("Raise no count") },
  { "only-add", 0, 0, G_OPTION_ARG_NONE, &only_add, N_("Lower no count") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("The roster to write"), N_("OUT") },
  G_OPTION_ENTRY_NULL,
};
/* clang-format on */

static void
print_changes (const LegioInvocation *invocation, const LegioRoster *before,
               const LegioRoster *after)
{
  g_autoptr (LegioVerdict) verdict = legio_check (after, NULL);
  g_autofree char *summary = legio_verdict_summarize (verdict, after);
  g_autofree char *changes = legio_fit_describe_changes (before, after);

  if (!invocation->tsv)
    {
      legio_print_line ("%s", *changes != '\0' ? changes : _ ("No count changes."));
      legio_print_line ("%s: %s", output, summary);
      return;
    }

  legio_print_record ("row", "before", "after");
  for (guint i = 0; i < before->rows->len; i++)
    legio_print_record (legio_row_title (legio_roster_row (before, i)),
                        legio_count_field (legio_roster_row (before, i)->count),
                        legio_count_field (legio_roster_row (after, i)->count));
}

static LegioExit
fit (const LegioInvocation *invocation, const LegioRoster *roster, const LegioFitOptions *wanted)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) fitted = legio_roster_fit (roster, wanted, &error);
  g_autoptr (LegioDocument) document = NULL;

  if (fitted == NULL)
    {
      legio_print_error_in (invocation->arguments[0], error);
      return error->domain == LEGIO_FIT_ERROR ? LEGIO_EXIT_NO : LEGIO_EXIT_TROUBLE;
    }

  document = legio_document_new_roster (fitted, invocation->catalog);
  if (!legio_document_save_as_named (document, output, NULL, invocation->warnings, &error))
    return legio_fail (error);
  print_changes (invocation, roster, fitted);
  return LEGIO_EXIT_OK;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (LegioRoster) collection = NULL;
  LegioFitOptions wanted = { 0 };

  if (output == NULL)
    return legio_fail_usage (_ ("Say where to write it, with -o FILE."));
  if (only_remove && only_add)
    return legio_fail_usage (_ ("Give --only-remove or --only-add, not both."));
  if (only_remove || only_add)
    wanted.direction = only_add ? LEGIO_FIT_ONLY_ADD : LEGIO_FIT_ONLY_REMOVE;

  roster = legio_invocation_load_roster (invocation, invocation->arguments[0]);
  if (roster == NULL)
    return LEGIO_EXIT_TROUBLE;
  if (collection_path != NULL)
    {
      wanted.collection = collection =
          legio_invocation_load_collection (invocation, collection_path);
      if (collection == NULL)
        return LEGIO_EXIT_TROUBLE;
    }

  wanted.limit = roster->limit;
  if (limit_text != NULL && !legio_parse_points_option ("--limit", limit_text, &wanted.limit))
    return LEGIO_EXIT_TROUBLE;
  if (wanted.limit == LEGIO_NO_LIMIT)
    return legio_fail_usage (_ ("This roster has no limit. Give one, with --limit N."));
  return fit (invocation, roster, &wanted);
}

const LegioCommand legio_fit_command = {
  .name = "fit",
  .usage = N_ ("FILE -o OUT"),
  .summary = N_ ("Change a roster’s counts so that it meets its limit"),
  .details = N_ (
      "The General and locked rows stay as they are. The exit status is 1 if there is no answer."),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};

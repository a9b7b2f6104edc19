/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/verdict-output.h"
#include "core/army/check.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

static char *output;

static const GOptionEntry options[] = {
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("The roster to write"), N_ ("FILE") },
  G_OPTION_ENTRY_NULL,
};

static LegioExit
save (const LegioInvocation *invocation, const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict =
      legio_check (roster, legio_catalog_get_lists (invocation->catalog, roster->rules));
  g_autofree char *summary = legio_verdict_summarize (verdict, roster);
  g_autoptr (LegioDocument) document = legio_document_new_roster (roster, invocation->catalog);
  g_autoptr (GError) error = NULL;

  if (!legio_document_save_as_named (document, output, NULL, invocation->warnings, &error))
    return legio_fail (error);

  if (invocation->tsv)
    {
      legio_print_record ("file", "list", "units", "points");
      legio_print_record (output, roster->list_id, legio_count_field (verdict->units),
                          legio_points_plain (verdict->points));
    }
  else
    legio_print_line ("%s: %s · %s", output, legio_roster_title (roster), summary);
  return LEGIO_EXIT_OK;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (GError) error = NULL;
  const LegioArmy *army = NULL;

  if (output == NULL)
    return legio_fail_usage (_ ("Say where to write it, with -o FILE."));

  if (invocation->n_arguments > 0)
    {
      army = legio_invocation_require_army (invocation, invocation->arguments[0], &error);
      if (army == NULL)
        return legio_fail (error);
      if (army->core)
        return legio_fail_for_core (army->list, invocation->arguments[0]);
    }

  roster = army != NULL ? legio_roster_new_from_army (army) : legio_roster_new (invocation->rules);
  legio_rules_add_warnings (roster->rules, LEGIO_PURPOSE_ARMY, invocation->warnings);
  return save (invocation, roster);
}

const LegioCommand legio_new_command = {
  .name = "new",
  .usage = N_ ("[LIST[/VARIANT]] -o FILE"),
  .summary = N_ ("Write a roster from a list, or an empty one"),
  .details = N_ ("“legio-cli lists” gives the ids. A list’s own file will do in place of its id."),
  .max_arguments = 1,
  .options = options,
  .run = run,
};

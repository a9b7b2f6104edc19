/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "files/document/scenarios.h"

#include <glib/gi18n.h>

static void
print_entry (const LegioScenarioEntry *entry)
{
  g_autofree char *armies =
      g_strdup_printf (_ ("%s against %s"), entry->armies[LEGIO_SIDE_SOUTH]->name,
                       entry->armies[LEGIO_SIDE_NORTH]->name);

  legio_print_line ("%s: %s", entry->id, entry->title);
  legio_print_line ("  %s", armies);
  legio_print_paragraph ("  ", entry->briefing);
  legio_print_line ("  %s", entry->credit);
  g_print ("\n");
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) entries = legio_scenarios_list (invocation->catalog);

  if (invocation->tsv)
    legio_print_record ("id", "title", "south", "north");
  LEGIO_FOREACH (const LegioScenarioEntry, entry, entries)
    if (invocation->tsv)
      legio_print_record (entry->id, entry->title, entry->armies[LEGIO_SIDE_SOUTH]->id,
                          entry->armies[LEGIO_SIDE_NORTH]->id);
    else
      print_entry (entry);

  if (!invocation->tsv)
    legio_print_line (_ ("To set one up: legio-cli terrain --scenario ID -o FILE"));
  return LEGIO_EXIT_OK;
}

const LegioCommand legio_scenarios_command = {
  .name = "scenarios",
  .summary = N_ ("List the scenarios that come with Legio"),
  .run = run,
};

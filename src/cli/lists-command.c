/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "core/base/text.h"

#include <glib/gi18n.h>

static void
add_army (const LegioInvocation *invocation, LegioColumns *columns, const LegioArmy *army)
{
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
  const char *units = legio_count_field (legio_roster_units (roster));
  const LegioPoints points = legio_roster_points (roster);
  g_autofree char *size = legio_measure_describe (roster->rules->measure, points);
  g_autofree char *name = legio_army_describe (army);
  const char *own_or_standard = army->list->standard ? "standard" : "own";

  if (invocation->tsv)
    legio_print_record (army->id, army->name, units, legio_points_plain (points), roster->rules->id,
                        army->list->suggestion ? "model-written" : own_or_standard);
  else
    legio_columns_add (columns, army->id, name, army->list->dates, units, size, roster->rules->id);
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioColumns) columns = legio_columns_new ("", "lllrrl");
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (invocation->catalog);
  g_autoptr (GString) others = g_string_new (NULL);

  legio_rules_add_warnings (invocation->rules, LEGIO_PURPOSE_ARMY, invocation->warnings);
  if (invocation->tsv)
    legio_print_record ("id", "name", "units", "points", "rules", "origin");
  else
    legio_columns_add (columns, _ ("Id"), _ ("Name"), _ ("Dates"), _ ("Units"), _ ("Size"),
                       _ ("Rules"));

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      /* Those that are not shown are read too, so that their faults are reported. */
      g_autoptr (GPtrArray) armies =
          rules == invocation->rules
              ? legio_lists_armies (legio_catalog_get_all_lists (invocation->catalog, rules))
              : legio_catalog_list_own_armies (invocation->catalog, rules);

      LEGIO_FOREACH (const LegioArmy, army, armies)
        if (rules == invocation->rules || !legio_catalog_has_preference (invocation->catalog))
          add_army (invocation, columns, army);
      if (rules != invocation->rules)
        legio_text_add (others, ", ", "%s", rules->id);
    }

  legio_columns_print (columns);
  if (!invocation->tsv && others->len > 0)
    {
      g_print ("\n");
      legio_print_line (_ ("For the lists of another rule set, give --rules one of: %s."),
                        others->str);
    }
  return LEGIO_EXIT_OK;
}

const LegioCommand legio_lists_command = {
  .name = "lists",
  .summary = N_ ("Name the lists that are known, built in and your own"),
  .details = N_ ("Your own lists are the XML files in $XDG_DATA_HOME/legio/lists."),
  .run = run,
};

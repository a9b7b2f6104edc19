/* SPDX-License-Identifier: MIT */

#include "command.h"
#include "output.h"

#include <glib/gi18n.h>

static LegioExit
run (const LegioCall *call)
{
  g_autoptr (LegioColumns) columns = legio_columns_new ("", "lllrr");
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (call->catalog, call->rules));

  if (call->tsv)
    legio_print_record ("id", "name", "units", "points");
  else
    legio_columns_add (columns, _ ("Id"), _ ("Name"), _ ("Dates"), _ ("Units"), _ ("Points"));

  LEGIO_FOREACH (const LegioArmy, army, armies)
    {
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
      const char *units = legio_count_field (legio_roster_units (roster));
      const LegioPoints points = legio_roster_points (roster);

      if (call->tsv)
        legio_print_record (army->id, army->name, units, legio_points_plain (points));
      else
        legio_columns_add (columns, army->id, army->name, army->list->dates, units,
                           legio_points_local (points));
    }

  legio_columns_print (columns);
  return LEGIO_EXIT_OK;
}

const LegioCommand legio_lists_command = {
  .name = "lists",
  .summary = N_ ("Name the lists that are known, built in and your own"),
  .details = N_ ("Your own lists are the XML files in $XDG_DATA_HOME/legio/lists."),
  .run = run,
};

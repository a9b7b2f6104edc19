/* SPDX-License-Identifier: MIT */

#include "print/sheet/list-sheet.h"

#include "print/sheet/house-marks.h"
#include "print/sheet/roster-sheet.h"

#include <glib/gi18n.h>

static void
add_troop (LegioRoster *roster, const LegioTroop *troop)
{
  LegioRow *row = legio_roster_append_troop (roster, troop);

  row->count = troop->count;
  /* A restricted army has all its bounds together, in its briefing. */
  if ((troop->min == 0 && troop->max == LEGIO_NO_MAX) || legio_army_is_restricted (roster->army))
    return;

  g_free (row->notes);
  if (troop->max == LEGIO_NO_MAX)
    row->notes = g_strdup_printf (_ ("At least %u."), troop->min);
  else
    row->notes = g_strdup_printf (_ ("From %u to %u."), troop->min, troop->max);
}

GPtrArray *
legio_list_make_rosters (const LegioList *list)
{
  GPtrArray *rosters = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);

  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    if (!army->core)
      {
        LegioRoster *roster = legio_roster_new (list->rules);

        legio_roster_set_army (roster, army);
        legio_set_text (&roster->name, army->name);
        legio_set_text (&roster->notes, army->notes != NULL ? army->notes : "");
        LEGIO_FOREACH (const LegioTroop, troop, army->troops)
          add_troop (roster, troop);
        g_ptr_array_add (rosters, roster);
      }
  return rosters;
}

LegioSheet *
legio_list_sheet_new (const LegioList *list, GError **error)
{
  g_autoptr (GPtrArray) rosters = legio_list_make_rosters (list);
  g_autoptr (LegioSheet) sheet = legio_sheet_new (LEGIO_SHEET_PAGES, list->base->name);

  sheet->footer = legio_sheet_take (sheet, legio_rules_describe (list->rules));
  LEGIO_FOREACH (const LegioRoster, roster, rosters)
    {
      g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);

      if (!legio_sheet_add_roster (sheet, summary, error))
        return NULL;
    }
  legio_sheet_explain_marks_in_footer (sheet);
  return g_steal_pointer (&sheet);
}

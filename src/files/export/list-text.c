/* SPDX-License-Identifier: MIT */

#include "files/export/list-text.h"

#include "files/export/roster-text.h"
#include "print/sheet/list-sheet.h"

char *
legio_list_to_text (const LegioList *list)
{
  g_autoptr (GPtrArray) rosters = legio_list_make_rosters (list);
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioRoster, roster, rosters)
    {
      g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);
      g_autofree char *lines = legio_summary_to_text (summary);

      g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", lines);
    }
  if (list->dates != NULL)
    g_string_append_printf (text, "\n%s\n", list->dates);
  LEGIO_FOREACH (const char, rule, list->special_rules)
    g_string_append_printf (text, "\n%s\n", rule);
  return g_string_free (text, FALSE);
}

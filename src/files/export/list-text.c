/* SPDX-License-Identifier: MIT */

#include "files/export/list-text.h"

#include "core/army/briefing.h"
#include "core/base/text.h"
#include "files/export/roster-text.h"
#include "print/sheet/list-sheet.h"

/* Special rules are the whole list's, so they come once, at the end. */
static void
append_briefing (GString *text, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) briefing = legio_roster_read_briefing (roster);

  LEGIO_FOREACH (const LegioBriefingSection, section, briefing)
    if (section->kind != LEGIO_BRIEFING_SPECIAL_RULES || section->army == NULL)
      {
        g_string_append_printf (text, "\n%s:\n", section->heading);
        LEGIO_FOREACH (const char, paragraph, section->paragraphs)
          {
            g_autofree char *clean = legio_text_clean (paragraph, TRUE);

            g_string_append_printf (text, "%s\n", clean);
          }
      }
}

char *
legio_list_to_text (const LegioList *list)
{
  g_autoptr (GPtrArray) rosters = legio_list_make_rosters (list);
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioRoster, roster, rosters)
    {
      g_autoptr (LegioSummary) summary = legio_summary_new (roster, NULL);
      g_autofree char *lines = legio_summary_to_text (summary);

      legio_text_add (text, "\n", "%s", lines);
      append_briefing (text, roster);
    }
  if (list->dates != NULL)
    g_string_append_printf (text, "\n%s\n", list->dates);
  LEGIO_FOREACH (const char, rule, list->special_rules)
    g_string_append_printf (text, "\n%s\n", rule);
  return g_string_free (text, FALSE);
}

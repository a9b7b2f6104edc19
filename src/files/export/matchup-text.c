/* SPDX-License-Identifier: MIT */

#include "files/export/matchup-text.h"

#include "core/base/text.h"
#include "core/odds/odds-words.h"
#include "core/odds/rolls.h"

#include <glib/gi18n.h>

/* printf() pads by bytes, and a minus sign has three. */
static void
append_cell (GString *text, const char *cell, int width)
{
  g_string_append_printf (text, "%*s%s", MAX (1, width - (int) g_utf8_strlen (cell, -1)), "",
                          g_str_equal (cell, "–") ? "-" : cell);
}

static void
append_stance (GString *text, const LegioMatchup *matchup, LegioMatchupStance stance)
{
  const LegioLineup *army = matchup->armies[LEGIO_OURS];
  const guint n_foes = matchup->armies[LEGIO_THEIRS]->kinds->len;
  const int width = matchup->style->factors_only ? 6 : 4;
  g_autoptr (GString) summary = g_string_new ("\n");

  g_string_append_printf (text, "\n%s\n", legio_stance_explain (matchup, stance));
  LEGIO_FOREACH (const LegioLineupEntry, foe, matchup->armies[LEGIO_THEIRS]->kinds)
    g_string_append_printf (text, "%*u", width, foe->number);
  g_string_append_c (text, '\n');

  for (guint ours = 0; ours < army->kinds->len; ours++)
    {
      g_autofree char *extremes = legio_matchup_describe_extremes (matchup, stance, ours);

      if (extremes == NULL)
        continue;
      for (guint theirs = 0; theirs < n_foes; theirs++)
        {
          g_autofree char *cell = legio_matchup_describe_cell (matchup, stance, ours, theirs);

          append_cell (text, cell, width);
        }
      g_string_append_printf (text, "  %s\n", legio_lineup_kind (army, ours)->name);
      g_string_append_printf (summary, "%s: %s\n", legio_lineup_kind (army, ours)->name, extremes);
    }
  g_string_append (text, summary->str);
}

static void
append_rolls (GString *text, const LegioRoster *roster)
{
  g_autofree char *rolls = legio_roster_describe_rolls (roster);

  if (*rolls != '\0')
    g_string_append_printf (text, "\n%s\n%s\n", legio_roster_title (roster), rolls);
}

char *
legio_matchup_to_text (const LegioMatchup *matchup)
{
  g_autofree char *title = legio_matchup_describe_title (matchup);
  g_autofree char *unanswered = legio_matchup_describe_unanswered (matchup);
  g_autofree char *failures = legio_matchup_describe_failures (matchup);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n\n", title, legio_odds_caveat ());
  if (*failures != '\0')
    g_string_append_printf (text, "%s\n\n", failures);
  if (matchup->style->duel_legend != NULL)
    g_string_append_printf (text, "%s\n\n", _ (matchup->style->duel_legend));
  LEGIO_FOREACH (const LegioLineupEntry, foe, matchup->armies[LEGIO_THEIRS]->kinds)
    g_string_append_printf (text, "%4u  %s (%s)\n", foe->number, foe->name, foe->code);
  for (LegioMatchupStance stance = 0; stance < LEGIO_N_STANCES; stance++)
    append_stance (text, matchup, stance);
  g_string_append_printf (text, "\n%s\n", unanswered);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    append_rolls (text, matchup->armies[whose]->roster);
  return legio_text_clean (text->str, TRUE);
}

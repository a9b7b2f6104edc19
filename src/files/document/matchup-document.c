/* SPDX-License-Identifier: MIT */

#include "files/document/matchup-document.h"

#include "core/odds/odds-words.h"
#include "core/odds/rolls.h"
#include "print/sheet/matchup-sheet.h"

#include <glib/gi18n.h>

static LegioSheet *
make_sheet (const LegioDocument *document, GError **error)
{
  g_autofree char *title = legio_matchup_describe_title (document->data);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);

  legio_sheet_add_matchup (sheet, document->data);
  return sheet;
}

/* printf() pads by bytes, and a minus sign has three. */
static void
append_cell (GString *text, const char *cell, int width)
{
  g_string_append_printf (text, "%*s%s", MAX (1, width - (int) g_utf8_strlen (cell, -1)), "",
                          g_str_equal (cell, "–") ? "-" : cell);
}

static void
append_stance (GString *text, const LegioMatchup *matchup, LegioStance stance)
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

static char *
write_text (const LegioDocument *document)
{
  const LegioMatchup *matchup = document->data;
  g_autofree char *title = legio_matchup_describe_title (matchup);
  g_autofree char *unanswered = legio_matchup_describe_unanswered (matchup);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n\n", title, legio_odds_caveat ());
  if (matchup->style->duel_legend != NULL)
    g_string_append_printf (text, "%s\n\n", _ (matchup->style->duel_legend));
  LEGIO_FOREACH (const LegioLineupEntry, foe, matchup->armies[LEGIO_THEIRS]->kinds)
    g_string_append_printf (text, "%4u  %s (%s)\n", foe->number, foe->name, foe->code);
  for (LegioStance stance = 0; stance < LEGIO_N_STANCES; stance++)
    append_stance (text, matchup, stance);
  g_string_append_printf (text, "\n%s\n", unanswered);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    append_rolls (text, matchup->armies[whose]->roster);
  return legio_text_clean (text->str, TRUE);
}

static const LegioLayout layouts[] = { { "matchup", N_ ("Match-up"), make_sheet } };

static const LegioDocumentKind matchup_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .free_data = (GDestroyNotify) legio_matchup_unref,
  .write_text = write_text,
};

LegioDocument *
legio_document_new_matchup (const LegioMatchup *matchup, LegioCatalog *catalog)
{
  return legio_document_new (&matchup_kind, legio_matchup_ref (matchup), catalog);
}

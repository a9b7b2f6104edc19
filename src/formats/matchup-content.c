/* SPDX-License-Identifier: MIT */

#include "matchup-content.h"

#include "matchup-sheet.h"
#include "odds-words.h"

#include <glib/gi18n.h>

static LegioSheet *
make_sheet (const LegioContent *content, GError **error)
{
  g_autofree char *title = legio_matchup_describe_title (content->data);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);

  legio_sheet_add_matchup (sheet, content->data);
  return sheet;
}

static void
append_stance (GString *text, const LegioMatchup *matchup, LegioStance stance)
{
  const LegioLineup *army = matchup->armies[LEGIO_OURS];
  const guint n_foes = matchup->armies[LEGIO_THEIRS]->kinds->len;
  g_autoptr (GString) summary = g_string_new ("\n");

  g_string_append_printf (text, "\n%s\n", legio_stance_explain (stance));
  LEGIO_FOREACH (const LegioKind, foe, matchup->armies[LEGIO_THEIRS]->kinds)
    g_string_append_printf (text, "%4u", foe->number);
  g_string_append_c (text, '\n');

  for (guint ours = 0; ours < army->kinds->len; ours++)
    {
      g_autofree char *extremes = legio_matchup_describe_extremes (matchup, stance, ours);
      double chance;

      if (extremes == NULL)
        continue;
      for (guint theirs = 0; theirs < n_foes; theirs++)
        if (legio_matchup_chance (matchup, stance, ours, theirs, &chance))
          g_string_append_printf (text, "%4d", legio_percent (chance));
        else
          g_string_append (text, "   -");
      g_string_append_printf (text, "  %s\n", legio_lineup_kind (army, ours)->name);
      g_string_append_printf (summary, "%s: %s\n", legio_lineup_kind (army, ours)->name, extremes);
    }
  g_string_append (text, summary->str);
}

static char *
write_text (const LegioContent *content)
{
  const LegioMatchup *matchup = content->data;
  g_autofree char *title = legio_matchup_describe_title (matchup);
  g_autofree char *unanswered = legio_matchup_describe_unanswered (matchup);
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_printf (text, "%s\n%s\n\n", title, legio_odds_caveat ());
  LEGIO_FOREACH (const LegioKind, foe, matchup->armies[LEGIO_THEIRS]->kinds)
    g_string_append_printf (text, "%4u  %s (%s)\n", foe->number, foe->name, foe->code);
  for (LegioStance stance = 0; stance < LEGIO_N_STANCES; stance++)
    append_stance (text, matchup, stance);
  g_string_append_printf (text, "\n%s\n", unanswered);
  return legio_text_clean (text->str, TRUE);
}

static const LegioLayout layouts[] = { { "matchup", N_ ("Match-up"), make_sheet } };

static const LegioContentKind matchup_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .free_data = (GDestroyNotify) legio_matchup_unref,
  .write_text = write_text,
};

LegioContent *
legio_content_new_matchup (const LegioMatchup *matchup, LegioCatalog *catalog)
{
  return legio_content_new (&matchup_kind, legio_matchup_ref (matchup), catalog);
}

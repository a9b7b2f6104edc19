/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference-sheet.h"

#include "core/difference/published.h"
#include "print/sheet/distances.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/reference/data-reference.h"
#include "print/sheet/reference/game-reference.h"

#include <glib/gi18n.h>
#include <string.h>

static const char how_to_read_tables[] =
    N_ ("Each table’s first row that fits gives the base. Add every modifier that applies.");

/* Adds the credits, and says what the marks of house rules mean. */
static void
finish (LegioSheet *sheet, const LegioRules *rules)
{
  const LegioRules *published = legio_rules_find_published (rules);

  if (rules->credit != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, rules->credit);
  if (published != NULL && published->credit != NULL &&
      (rules->credit == NULL || strstr (rules->credit, published->credit) == NULL))
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, published->credit);
  if (sheet->n_marks > 0 && published != NULL)
    legio_sheet_insert_legend (sheet, 1, rules);
  legio_sheet_explain_marks_in_footer (sheet);
}

static void
add_reference (LegioSheet *sheet, const LegioRules *rules)
{
  const char *distances = legio_sheet_explain_distances (sheet, rules);
  LegioRulebook book;
  const gboolean playable = legio_rulebook_init (&book, rules, NULL);

  legio_sheet_add_masthead (
      sheet, (LegioMasthead){ sheet->title,
                              playable ? _ ("The rules in our own words. * marks a ruling of "
                                            "Legio’s, where the author is silent.")
                                       : _ (how_to_read_tables) });
  if (distances != NULL && !playable)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, distances);
  if (playable)
    {
      legio_sheet_set_columns (sheet, 2);
      legio_sheet_add_game_reference (sheet, &book);
    }
  else
    legio_sheet_add_data_reference (sheet, rules);

  if (rules->notes != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, rules->notes);
  finish (sheet, rules);
}

LegioSheet *
legio_reference_sheet_new (const LegioRules *rules, const LegioSheetOptions *options)
{
  g_autofree char *name = legio_rules_describe (rules);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, name);

  sheet->options = *options;
  add_reference (sheet, rules);
  return sheet;
}

static void
add_if_present (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  if (table != NULL)
    legio_sheet_add_whole_table (sheet, rules, table);
}

LegioSheet *
legio_price_sheet_new (const LegioRules *rules)
{
  g_autofree char *name = legio_rules_describe (rules);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, name);

  legio_sheet_add_masthead (sheet, (LegioMasthead){ sheet->title, _ (how_to_read_tables) });
  legio_sheet_set_columns (sheet, 2);
  add_if_present (sheet, rules, legio_rules_table (rules, LEGIO_TABLE_COST));
  add_if_present (sheet, rules, legio_rules_table (rules, LEGIO_TABLE_BASES));
  add_if_present (sheet, rules, legio_rules_table (rules, LEGIO_TABLE_FIGURES));
  legio_sheet_set_columns (sheet, 1);
  finish (sheet, rules);
  return sheet;
}

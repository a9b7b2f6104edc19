/* SPDX-License-Identifier: MIT */

#include "print/sheet/shopping-sheet.h"

#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

static void
add_count (LegioSheetTable *table, guint count)
{
  legio_sheet_table_add_text (table, legio_sheet_printf (table->sheet, "%u", count));
}

static void
add_partial_count (LegioSheetTable *table, LegioPartialCount count)
{
  legio_sheet_table_add_text (table,
                              legio_sheet_take (table->sheet, legio_partial_count_print (count)));
}

static void
add_shortage (LegioSheetTable *table, const LegioShortage *shortage)
{
  g_autofree char *kind = legio_unit_describe_without (shortage->unit, LEGIO_TAG_TRAINING);

  legio_sheet_table_add_row (table);
  legio_sheet_table_add_text (table, "☐");
  legio_sheet_table_add_cell (
      table, (LegioSheetCell){ .text = shortage->names, .detail = kind, .strong = TRUE });
  add_count (table, shortage->needed);
  add_count (table, shortage->owned);
  add_count (table, shortage->units);
  add_partial_count (table, shortage->figures);
  add_partial_count (table, shortage->bases);
}

static void
add_table (LegioSheet *sheet, const LegioShortfall *shortfall)
{
  LegioSheetTable *table = legio_sheet_add_table (sheet, NULL, NULL);

  table->main = TRUE;
  legio_sheet_table_add_column (table, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (table, LEGIO_COLUMN_TEXT, _ ("Troops"));
  legio_sheet_table_add_column (table, LEGIO_COLUMN_AMOUNT, _ ("Units needed"));
  legio_sheet_table_add_column (table, LEGIO_COLUMN_AMOUNT, _ ("Owned"));
  legio_sheet_table_add_column (table, LEGIO_COLUMN_AMOUNT, _ ("Short"));
  legio_sheet_table_add_column (table, LEGIO_COLUMN_AMOUNT, _ ("Figures to buy"));
  legio_sheet_table_add_column (table, LEGIO_COLUMN_AMOUNT, _ ("Bases to buy"));
  LEGIO_FOREACH (const LegioShortage, shortage, shortfall->shortages)
    add_shortage (table, shortage);

  legio_sheet_table_add_row (table)->total = TRUE;
  legio_sheet_table_add_text (table, "");
  legio_sheet_table_add_text (table, _ ("Total"));
  legio_sheet_table_add_text (table, "");
  legio_sheet_table_add_text (table, "");
  add_count (table, shortfall->units);
  add_partial_count (table, shortfall->figures);
  add_partial_count (table, shortfall->bases);
}

LegioSheet *
legio_shopping_sheet_new (const LegioShoppingList *list)
{
  const LegioShortfall *shortfall = list->shortfall;
  g_autofree char *title = legio_shopping_list_describe_title (list);
  g_autofree char *scope = legio_shopping_list_describe_scope (list);
  g_autofree char *omissions = legio_shopping_list_describe_omissions (list);
  g_autofree char *summary = legio_shopping_list_summarize (list);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, title);

  legio_sheet_add_masthead (sheet, (LegioMasthead){ .title = title, .subtitle = summary });
  legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, scope);
  if (*omissions != '\0')
    legio_sheet_add_text (sheet, LEGIO_BLOCK_ALERT, omissions);
  if (shortfall->units > 0)
    add_table (sheet, shortfall);
  if (shortfall->figures.incomplete || shortfall->bases.incomplete)
    legio_sheet_add_text (
        sheet, LEGIO_BLOCK_NOTE,
        _ ("? The rule set does not give this number, so the total leaves it out."));
  return sheet;
}

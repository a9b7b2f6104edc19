/* SPDX-License-Identifier: MIT */

#include "reference-sheet.h"

#include "factors.h"
#include "modifier-list.h"

#include <glib/gi18n.h>

/* The most columns of figures that half a page holds. */
#define MAX_NARROW_COLUMNS 5

static void
add_rows (LegioSheet *sheet, const LegioTable *table)
{
  LegioSheetTable *out = legio_sheet_add_table (sheet, table->name, table->note);

  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  legio_factors_add_columns (out, table);
  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    {
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_text (out, row->label);
      for (guint i = 0; i < row->cells->len; i++)
        legio_sheet_table_add_cell (
            out,
            (LegioSheetCell){ legio_sheet_value (sheet, g_array_index (row->cells, LegioValue, i)),
                              .to_end = row->cells->len < table->columns->len });
    }
  legio_factors_add_key (out);
}

/* How many tables of this one's width stand side by side. */
static guint
count_abreast (const LegioTable *table)
{
  if (table->columns->len > MAX_NARROW_COLUMNS)
    return 1;
  return table->columns->len > 0 || legio_table_has_text (table) ? 2 : 3;
}

static void
add_section (LegioSheet *sheet, const LegioRules *rules, guint abreast)
{
  legio_sheet_set_columns (sheet, abreast);
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    {
      if (count_abreast (table) != abreast)
        continue;

      add_rows (sheet, table);
      if (abreast == 1)
        legio_sheet_set_columns (sheet, 3);
      legio_sheet_add_modifiers (sheet, NULL, rules, table, NULL, LEGIO_MODIFIERS_ALL);
      if (abreast == 1)
        legio_sheet_set_columns (sheet, 1);
    }
}

LegioSheet *
legio_reference_sheet_new (const LegioRules *rules)
{
  g_autofree char *name = legio_rules_describe (rules);
  LegioSheet *sheet = legio_sheet_new (LEGIO_SHEET_PAGES, name);

  legio_sheet_add_masthead (sheet,
                            (LegioMasthead){ name, _ ("Each table’s first row that fits gives the "
                                                      "base. Add every modifier that applies.") });
  for (guint abreast = 3; abreast > 0; abreast--)
    add_section (sheet, rules, abreast);

  legio_sheet_set_columns (sheet, 1);
  if (rules->notes != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, rules->notes);
  if (rules->credit != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, rules->credit);
  return sheet;
}

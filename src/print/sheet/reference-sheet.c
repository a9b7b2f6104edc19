/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference-sheet.h"

#include "core/difference/house-changes.h"
#include "print/sheet/factors.h"
#include "print/sheet/modifier-list.h"

#include <glib/gi18n.h>

static void
add_rows (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  g_autofree char *removed = legio_house_describe_removed (rules, table);
  LegioSheetTable *out = legio_sheet_add_table (sheet, table->name, table->note);

  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  legio_factors_add_columns (out, table);
  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    {
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_text (
          out, legio_sheet_mark (sheet, row->label, legio_house_changes_row (rules, table, row)));
      for (guint i = 0; i < row->cells->len; i++)
        legio_factors_add_value (out, g_array_index (row->cells, LegioValue, i),
                                 row->cells->len < table->columns->len,
                                 legio_house_changes_cell (rules, table, row, i));
    }
  legio_factors_explain_signs (out);
  if (*removed != '\0')
    legio_factors_add_note (out, legio_sheet_printf (sheet, "%s: %s.",
                                                     legio_sheet_mark (sheet, _ ("Removed"), TRUE),
                                                     removed));
}

static gboolean
is_for_packing (const LegioRules *rules, const LegioTable *table)
{
  return table == legio_rules_table (rules, LEGIO_TABLE_BASES) ||
         table == legio_rules_table (rules, LEGIO_TABLE_FIGURES);
}

static void
add_topics (LegioSheet *sheet, const LegioRules *rules)
{
  LEGIO_FOREACH (const LegioTopic, topic, rules->topics)
    legio_sheet_add_text (
        sheet, LEGIO_BLOCK_ITEM,
        legio_sheet_printf (
            sheet, "%s: %s",
            legio_sheet_mark (sheet, topic->name, legio_house_changes_topic (rules, topic)),
            topic->text));
}

static void
add_narrow_tables (LegioSheet *sheet, const LegioRules *rules)
{
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (!legio_table_is_wide (table) && !is_for_packing (rules, table) && !table->game_only)
      {
        add_rows (sheet, rules, table);
        legio_sheet_add_modifiers (sheet, NULL, rules, table, NULL);
      }
}

static void
add_wide_tables (LegioSheet *sheet, const LegioRules *rules)
{
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (legio_table_is_wide (table) && !table->game_only)
      {
        legio_sheet_set_columns (sheet, 1);
        add_rows (sheet, rules, table);
        legio_sheet_set_columns (sheet, 3);
        legio_sheet_add_modifiers (sheet, NULL, rules, table, NULL);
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
  legio_sheet_set_columns (sheet, 3);
  add_topics (sheet, rules);
  add_narrow_tables (sheet, rules);
  legio_sheet_add_scales (sheet, rules, NULL);
  add_wide_tables (sheet, rules);

  legio_sheet_set_columns (sheet, 1);
  if (rules->notes != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH, rules->notes);
  if (rules->credit != NULL)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, rules->credit);
  if (sheet->n_marks > 0)
    legio_sheet_insert_legend (sheet, 1, rules);
  legio_sheet_explain_marks_in_footer (sheet);
  return sheet;
}

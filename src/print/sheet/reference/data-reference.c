/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/data-reference.h"

#include "core/difference/house-changes.h"
#include "print/sheet/distances.h"
#include "print/sheet/factors.h"
#include "print/sheet/reference/compact-tables.h"
#include "print/sheet/reference/topics.h"

#include <glib/gi18n.h>

/* Such a row only gives the modifiers something to add to. */
static gboolean
is_bare_base (const LegioTable *table, const LegioTableRow *row)
{
  for (guint i = 0; i < row->cells->len; i++)
    if (g_array_index (row->cells, LegioValue, i).kind != LEGIO_VALUE_NUMBER ||
        g_array_index (row->cells, LegioValue, i).number != 0)
      return FALSE;
  return table->rows->len == 1 && table->modifiers->len > 0 && table->columns->len == 0;
}

static void
add_rows (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  g_autofree char *removed = legio_house_describe_removed (rules, table);
  LegioSheetTable *out =
      legio_sheet_add_table (sheet, table->name, legio_sheet_table_note (sheet, rules, table));

  out->whole = legio_table_is_wide (table);
  out->dense = out->whole;
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  legio_factors_add_columns (out, table);
  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    if (!is_bare_base (table, row))
      legio_factors_add_row (out, rules, table, row);
  legio_factors_explain_signs (out);
  if (*removed != '\0')
    legio_sheet_table_add_note (
        out, legio_sheet_printf (sheet, "%s: %s.", legio_sheet_mark (sheet, _ ("Removed"), TRUE),
                                 removed));
}

void
legio_sheet_add_whole_table (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  add_rows (sheet, rules, table);
  legio_sheet_add_modifiers (sheet, NULL, rules, table, NULL);
}

/* Nobody looks these up in a battle. A price list is kept, but not a flat rate. */
static gboolean
is_for_mustering (const LegioRules *rules, const LegioTable *table)
{
  return table == legio_rules_table (rules, LEGIO_TABLE_BASES) ||
         table == legio_rules_table (rules, LEGIO_TABLE_FIGURES) ||
         (table == legio_rules_table (rules, LEGIO_TABLE_COST) && table->rows->len == 1);
}

static void
add_narrow_tables (LegioSheet *sheet, const LegioRules *rules)
{
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (is_for_mustering (rules, table))
      legio_compact_add_changes (sheet, rules, table);
    else if (!legio_table_is_wide (table) && !table->game_only)
      legio_sheet_add_whole_table (sheet, rules, table);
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

void
legio_sheet_add_data_reference (LegioSheet *sheet, const LegioRules *rules)
{
  const gboolean crowded = legio_topics_are_long (rules);

  if (crowded)
    legio_sheet_add_topic_list (sheet, rules);
  legio_sheet_set_columns (sheet, 3);
  if (!crowded)
    legio_sheet_add_topics (sheet, rules, TRUE);
  add_narrow_tables (sheet, rules);
  legio_sheet_add_scales (sheet, rules, NULL);
  add_wide_tables (sheet, rules);
  legio_sheet_set_columns (sheet, 1);
  LEGIO_FOREACH (const LegioBlock, block, sheet->blocks)
    if (crowded && block->kind == LEGIO_BLOCK_TABLE)
      block->table->dense = TRUE;
}

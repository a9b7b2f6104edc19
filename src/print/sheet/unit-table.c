/* SPDX-License-Identifier: MIT */

#include "print/sheet/unit-table.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "print/sheet/distances.h"

#include <glib/gi18n.h>

/* The hits are boxes, not a number. */
static gboolean
has_column (const LegioTable *table)
{
  return table->show == LEGIO_SHOW_LINE && !table->is_hits;
}

/* A unit with two weapons has two ranges, each with its weapon beneath. */
static void
add_stat_cell (LegioSheetTable *out, const LegioUnitState *state, const GPtrArray *stats,
               const LegioTable *table)
{
  g_autoptr (GString) values = g_string_new (NULL);
  g_autoptr (GString) options = g_string_new (NULL);

  LEGIO_FOREACH (const LegioStat, stat, stats)
    if (stat->table == table)
      {
        legio_text_add (
            values, " / ", "%s",
            legio_sheet_marked_value (out->sheet,
                                      legio_sheet_measure (out->sheet, state->unit->rules, table,
                                                           legio_stat_headline (stat)),
                                      legio_stat_cell_is_changed (stat, state, 0)));
        if (stat->option != NULL)
          legio_text_add (options, " / ", "%s", legio_unit_option_name (state->unit, stat->option));
      }
  if (values->len == 0)
    g_string_assign (
        values, legio_sheet_mark (out->sheet, "–", legio_unit_state_is_changed (state, table)));
  legio_sheet_table_add_cell (
      out, (LegioSheetCell){ values->str, options->len > 0 ? options->str : NULL });
}

/* A General has no hits, but he can fall. */
static LegioHitBoxes
read_boxes (const LegioSummaryRow *row)
{
  const LegioUnit *unit = row->row->unit;
  LegioHitBoxes boxes = legio_hit_boxes_read (&row->state, row->first_number, row->row->count);

  if (legio_unit_is_commander (unit))
    boxes.hits = MAX (boxes.hits, 1);
  return boxes;
}

static void
add_row (LegioSheetTable *out, const LegioSummaryRow *row, gboolean has_costs)
{
  const LegioUnit *unit = row->state.unit;
  g_autoptr (GPtrArray) stats = legio_stats_read (&row->state);

  legio_sheet_table_add_row (out);
  legio_sheet_table_add_cell (
      out,
      (LegioSheetCell){ legio_sheet_printf (out->sheet, "%u ×", row->row->count), .strong = TRUE });
  legio_sheet_table_add_cell (
      out,
      (LegioSheetCell){ row->name, !g_str_equal (row->name, row->equipment) ? row->equipment : NULL,
                        .strong = TRUE });
  if (has_costs)
    {
      const gboolean changed = legio_unit_state_is_changed (
          &row->state, legio_rules_table (unit->rules, LEGIO_TABLE_COST));

      legio_sheet_table_add_text (out, legio_sheet_marked_value (out->sheet, row->cost, changed));
      legio_sheet_table_add_text (out, legio_sheet_marked_value (out->sheet, row->subtotal,
                                                                 changed && row->row->count > 0));
    }
  LEGIO_FOREACH (const LegioTable, table, unit->rules->tables)
    if (has_column (table))
      add_stat_cell (out, &row->state, stats, table);
  if (legio_rules_table (unit->rules, LEGIO_TABLE_HITS) == NULL)
    legio_sheet_table_add_text (
        out, row->row->count > 0
                 ? legio_sheet_numbers (out->sheet, row->first_number, row->row->count)
                 : NULL);
  else
    legio_sheet_table_add_cell (out, (LegioSheetCell){ .boxes = read_boxes (row) });
}

/* Boxes cannot take a mark, so a note gives the hits or stands that house rules have changed. */
static void
note_changed_boxes (LegioSheetTable *out, const LegioSummary *summary, const LegioTable *table)
{
  g_autoptr (GString) rows = g_string_new (NULL);

  if (table == NULL)
    return;

  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    if (legio_unit_state_is_changed (&row->state, table))
      legio_text_add (
          rows, ", ", "%s %s", row->distinct_name,
          legio_sheet_marked_value (out->sheet,
                                    legio_table_read (table, &(LegioSubject){ row->state }), TRUE));
  if (rows->len > 0)
    legio_sheet_table_add_note (out,
                                legio_sheet_printf (out->sheet, "%s: %s.", table->name, rows->str));
}

void
legio_sheet_add_unit_table (LegioSheet *sheet, const LegioSummary *summary)
{
  const LegioRules *rules = summary->roster->rules;
  const LegioTable *hits = legio_rules_table (rules, LEGIO_TABLE_HITS);
  LegioSheetTable *out = legio_sheet_add_table (sheet, NULL, NULL);

  out->main = TRUE;
  out->note = legio_sheet_explain_distances (sheet, rules);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, _ ("Unit"));
  if (summary->has_costs)
    {
      /* Where an army is counted in its hits, the boxes have that heading. */
      const gboolean taken = hits != NULL && g_str_equal (hits->name, legio_cost_heading (rules));

      legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT,
                                    taken ? _ ("Cost") : legio_cost_heading (rules));
      legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, _ ("Subtotal"));
    }
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (has_column (table))
      legio_sheet_table_add_column (out, LEGIO_COLUMN_VALUE,
                                    legio_sheet_label_figures (sheet, rules, table, table->name));
  legio_sheet_table_add_column (out, hits != NULL ? LEGIO_COLUMN_BOXES : LEGIO_COLUMN_WORD,
                                hits != NULL ? hits->name : _ ("No."));

  LEGIO_FOREACH (const LegioSummaryRow, row, summary->rows)
    {
      const char *caveat = legio_hit_boxes_explain (sheet, &row->state);

      add_row (out, row, summary->has_costs);
      if (caveat != NULL)
        legio_sheet_table_add_note (
            out, legio_sheet_printf (sheet, _ ("%s: %s"), row->distinct_name, caveat));
    }

  note_changed_boxes (out, summary, hits);
  note_changed_boxes (out, summary, legio_rules_table (rules, LEGIO_TABLE_STANDS));

  legio_sheet_table_add_row (out)->total = TRUE;
  legio_sheet_table_add_text (out, legio_sheet_printf (sheet, "%u", summary->verdict->units));
  legio_sheet_table_add_text (out, _ ("Total"));
  if (summary->has_costs)
    {
      legio_sheet_table_add_text (out, NULL);
      legio_sheet_table_add_text (
          out, !rules->missing
                   ? legio_sheet_mark (sheet, legio_points_local (summary->verdict->points),
                                       legio_summary_total_is_changed (
                                           summary, legio_rules_table (rules, LEGIO_TABLE_COST)))
                   : NULL);
    }
  legio_factors_explain_signs (out);
}

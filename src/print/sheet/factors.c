/* SPDX-License-Identifier: MIT */

#include "print/sheet/factors.h"

#include "core/difference/house-changes.h"
#include "print/sheet/distances.h"

#include <glib/gi18n.h>

/* A house rule may give a unit any number of hits, but paper has only so much room. */
#define MAX_HIT_BOXES 60

/* The most columns of numbers that a third of a page holds. */
#define MAX_NARROW_COLUMNS 5

static gboolean
changes_the_row (const LegioTable *table, const LegioClass *situation)
{
  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    if (situation->situation && !rule->on_foe && rule->label != NULL &&
        legio_tags_has (&rule->when.unit.all, situation->tag))
      return TRUE;
  return FALSE;
}

static void
add_situations (GPtrArray *stats, const LegioUnitState *state, const LegioStat *usual)
{
  LEGIO_FOREACH (const LegioClass, situation, state->unit->rules->classes)
    if (changes_the_row (usual->table, situation))
      {
        LegioUnitState changed = *state;
        g_autoptr (LegioStat) stat = NULL;

        legio_tags_add (&changed.situation, situation->tag);
        stat = legio_stat_read (usual->table, &changed, usual->option);
        if (stat != NULL && !legio_stat_equal (stat, usual))
          {
            stat->situation = situation;
            g_ptr_array_add (stats, g_steal_pointer (&stat));
          }
      }
}

GPtrArray *
legio_factors_read (const LegioUnitState *state)
{
  g_autoptr (GPtrArray) usual = legio_stats_read (state);
  GPtrArray *stats = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_stat_free);

  while (usual->len > 0)
    {
      LegioStat *stat = g_ptr_array_steal_index (usual, 0);

      g_ptr_array_add (stats, stat);
      add_situations (stats, state, stat);
    }
  return stats;
}

gboolean
legio_table_is_by_foe (const LegioTable *table)
{
  LEGIO_FOREACH (const LegioClause, column, table->columns)
    if (legio_tag_test_is_set (&column->when.foe))
      return TRUE;
  return FALSE;
}

gboolean
legio_tables_have_same_columns (const LegioTable *a, const LegioTable *b)
{
  for (guint i = 0; a->columns->len == b->columns->len && i < a->columns->len; i++)
    if (!g_str_equal (((LegioClause *) a->columns->pdata[i])->text,
                      ((LegioClause *) b->columns->pdata[i])->text))
      return FALSE;
  return a->columns->len == b->columns->len;
}

gboolean
legio_table_is_wide (const LegioTable *table)
{
  return table->columns->len > MAX_NARROW_COLUMNS;
}

void
legio_factors_add_columns (LegioSheetTable *out, const LegioTable *table)
{
  LEGIO_FOREACH (const LegioClause, column, table->columns)
    legio_sheet_table_add_column (out, LEGIO_COLUMN_VALUE, column->text);
  if (table->columns->len == 0)
    legio_sheet_table_add_column (
        out, legio_table_has_text (table) ? LEGIO_COLUMN_TEXT : LEGIO_COLUMN_AMOUNT, NULL);
}

const char *
legio_sheet_value (LegioSheet *sheet, LegioValue value)
{
  return legio_sheet_take (sheet, legio_value_abbreviate (value));
}

const char *
legio_sheet_marked_value (LegioSheet *sheet, LegioValue value, gboolean changed)
{
  return legio_sheet_mark (sheet, legio_sheet_value (sheet, value), changed);
}

void
legio_factors_add_value (LegioSheetTable *out, LegioValue value, gboolean spread, gboolean changed)
{
  const char *text = spread ? legio_sheet_take (out->sheet, legio_value_describe (value))
                            : legio_sheet_value (out->sheet, value);

  legio_sheet_table_add_cell (
      out, (LegioSheetCell){ legio_sheet_mark (out->sheet, text, changed), .to_end = spread });
}

void
legio_factors_add_cells (LegioSheetTable *out, const LegioStat *stat, const LegioUnitState *state)
{
  const gboolean spread = stat->cells->len < stat->table->columns->len;

  for (guint i = 0; i < stat->cells->len; i++)
    legio_factors_add_value (out,
                             legio_sheet_measure (out->sheet, state->unit->rules, stat->table,
                                                  legio_stat_cell (stat, i)),
                             spread, legio_stat_cell_is_changed (stat, state, i));
}

void
legio_factors_add_row (LegioSheetTable *out, const LegioRules *rules, const LegioTable *table,
                       const LegioTableRow *row)
{
  legio_sheet_table_add_row (out);
  legio_sheet_table_add_text (
      out, legio_sheet_mark (out->sheet, row->label, legio_house_changes_row (rules, table, row)));
  for (guint i = 0; i < row->cells->len; i++)
    legio_factors_add_value (
        out,
        legio_sheet_measure (out->sheet, rules, table, g_array_index (row->cells, LegioValue, i)),
        row->cells->len < table->columns->len, legio_house_changes_cell (rules, table, row, i));
}

static gboolean
has_cell (const LegioSheetTable *table, const char *text)
{
  LEGIO_FOREACH (const LegioSheetRow, row, table->rows)
    for (guint i = 0; i < row->cells->len; i++)
      if (g_strcmp0 (legio_sheet_row_cell (row, i)->text, text) == 0)
        return TRUE;
  return FALSE;
}

void
legio_factors_explain_signs (LegioSheetTable *out)
{
  if (has_cell (out, LEGIO_SIGN_IMPASSABLE) ||
      has_cell (out, LEGIO_SIGN_IMPASSABLE LEGIO_HOUSE_MARK))
    legio_sheet_table_add_note (out, _ ("× is impassable."));
  if (has_cell (out, LEGIO_SIGN_UNKNOWN) || has_cell (out, LEGIO_SIGN_UNKNOWN LEGIO_HOUSE_MARK))
    legio_sheet_table_add_note (out, _ ("? is not in the source."));
}

const char *
legio_sheet_numbers (LegioSheet *sheet, guint first, guint count)
{
  return count > 1 ? legio_sheet_printf (sheet, "%u–%u", first, first + count - 1)
                   : legio_sheet_printf (sheet, "%u", first);
}

LegioHitBoxes
legio_hit_boxes_read (const LegioUnitState *state, guint first, guint units)
{
  const LegioPoints hits = legio_unit_state_read (state, LEGIO_TABLE_HITS).number / LEGIO_POINT;
  const LegioPoints stands = legio_unit_state_read (state, LEGIO_TABLE_STANDS).number / LEGIO_POINT;
  const guint boxes = CLAMP (hits, 0, MAX_HIT_BOXES);

  return (LegioHitBoxes){ first, units, boxes, CLAMP (stands, 1, MAX (boxes, 1)) };
}

const char *
legio_hit_boxes_explain (LegioSheet *sheet, const LegioUnitState *state)
{
  const LegioHitBoxes boxes = legio_hit_boxes_read (state, 0, 1);
  const LegioValue hits = legio_unit_state_read (state, LEGIO_TABLE_HITS);
  const LegioValue stands = legio_unit_state_read (state, LEGIO_TABLE_STANDS);

  if (hits.kind != LEGIO_VALUE_NUMBER)
    return NULL;
  if (hits.number != boxes.hits * LEGIO_POINT)
    /* Translators: the boxes to tick on a printout are not as many as the unit's hits. */
    return legio_sheet_printf (sheet, _ ("Boxes for %u of %s hits."), boxes.hits,
                               legio_points_local (hits.number));
  if (stands.kind == LEGIO_VALUE_NUMBER && stands.number != boxes.stands * LEGIO_POINT)
    return legio_sheet_printf (sheet, _ ("The boxes cannot show %s stands."),
                               legio_points_local (stands.number));
  return NULL;
}

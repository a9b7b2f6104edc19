/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/compact-tables.h"

#include "core/difference/house-changes.h"
#include "core/difference/published.h"
#include "print/sheet/distances.h"
#include "print/sheet/factors.h"

#include <glib/gi18n.h>

#define DISORDER_DOT "•"
#define MOST_DOTS 4
#define MOST_ROWS_KEPT_WHOLE 20

static LegioSheetTable *
start_table (LegioSheet *sheet)
{
  LegioSheetTable *out = legio_sheet_add_table (sheet, NULL, NULL);

  out->dense = TRUE;
  return out;
}

void
legio_compact_add_lines (LegioSheet *sheet, const char *heading, const GArray *lines)
{
  const guint n_rows = (lines->len + 1) / 2;
  LegioSheetTable *out;

  if (lines->len == 0)
    return;

  out = start_table (sheet);
  for (guint half = 0; half < MIN (lines->len, 2); half++)
    {
      legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, NULL);
      legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, half == 0 ? heading : NULL);
    }
  for (guint row = 0; row < n_rows; row++)
    {
      legio_sheet_table_add_row (out);
      for (guint i = row; i < lines->len; i += n_rows)
        {
          const LegioCompactLine *line = &g_array_index (lines, LegioCompactLine, i);

          legio_sheet_table_add_cell (out, (LegioSheetCell){ line->figure, .strong = TRUE });
          legio_sheet_table_add_text (out, line->label);
        }
    }
}

static const char *
label_row (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
           const LegioTableRow *row)
{
  return legio_sheet_mark (sheet, row->label, legio_house_changes_row (rules, table, row));
}

static LegioValue
cell_of (const LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
         const LegioTableRow *row, guint index)
{
  return legio_sheet_measure (sheet, rules, table, g_array_index (row->cells, LegioValue, index));
}

static LegioSheetTable *
start_grid (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
            const char *heading)
{
  LegioSheetTable *out = start_table (sheet);

  out->whole = table->rows->len <= MOST_ROWS_KEPT_WHOLE;
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT,
                                legio_sheet_label_figures (sheet, rules, table, heading));
  legio_factors_add_columns (out, table);

  /* Side by side, "HI, LHI" and "MI, LMI" would read as one list, and crowd the figures. */
  for (guint i = 1; i <= table->columns->len; i++)
    {
      LegioSheetColumn *column = &g_array_index (out->columns, LegioSheetColumn, i);
      g_autoptr (GString) text = g_string_new (column->heading);

      g_string_replace (text, ", ", ",\n", 0);
      column->heading = legio_sheet_keep (sheet, text->str);
    }
  return out;
}

static void
add_rows (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table, const char *heading)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (LegioCompactLine));

  if (table->columns->len > 0 || legio_table_has_text (table))
    {
      LegioSheetTable *out = start_grid (sheet, rules, table, heading);

      /* The words for a unit that has no figures are in the text. */
      LEGIO_FOREACH (const LegioTableRow, row, table->rows)
        if (row->cells->len >= table->columns->len ||
            g_array_index (row->cells, LegioValue, 0).kind != LEGIO_VALUE_TEXT ||
            legio_house_changes_cell (rules, table, row, 0))
          legio_factors_add_row (out, rules, table, row);
      legio_factors_explain_signs (out);
      return;
    }

  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    {
      const LegioCompactLine line = {
        legio_sheet_marked_value (sheet, cell_of (sheet, rules, table, row, 0),
                                  legio_house_changes_cell (rules, table, row, 0)),
        label_row (sheet, rules, table, row),
      };

      g_array_append_val (lines, line);
    }
  legio_compact_add_lines (sheet, legio_sheet_label_figures (sheet, rules, table, heading), lines);
}

static void
add_modifiers (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
               const char *heading, gboolean only_changed)
{
  g_autoptr (GArray) lines = g_array_new (FALSE, FALSE, sizeof (LegioCompactLine));

  LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
    for (guint band = 0; legio_modifier_is_printed (modifier) && band <= modifier->bands->len;
         band++)
      if (!only_changed || legio_house_changes_modifier (rules, modifier) ||
          legio_house_changes_band (rules, modifier, band))
        {
          const LegioCompactLine line = { legio_modifier_figure (sheet, rules, modifier, band),
                                          legio_modifier_label (sheet, rules, modifier, band) };

          g_array_append_val (lines, line);
        }
  legio_compact_add_lines (sheet, heading, lines);
}

/* A published note is left out, since the text says the same, and from the figures. */
static void
add_house_notes (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  g_autofree char *removed = legio_house_describe_removed (rules, table);

  if (table->note != NULL && legio_house_changes_note (rules, table))
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE,
                          legio_sheet_printf (sheet, "%s: %s",
                                              legio_sheet_mark (sheet, table->name, TRUE),
                                              table->note));
  if (*removed != '\0')
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE,
                          legio_sheet_printf (sheet, "%s, %s: %s.", table->name,
                                              legio_sheet_mark (sheet, _ ("Removed"), TRUE),
                                              removed));
}

void
legio_compact_add_notes (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  if (table == NULL)
    return;

  legio_sheet_add_modifier_notes (sheet, rules, table);
  add_house_notes (sheet, rules, table);
}

void
legio_compact_add_table (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                         const char *heading)
{
  if (table == NULL)
    return;

  add_rows (sheet, rules, table, heading);
  add_modifiers (sheet, rules, table, _ ("Modifiers"), FALSE);
  legio_compact_add_notes (sheet, rules, table);
}

static gboolean
fits_as_dots (LegioValue move, LegioValue degrees)
{
  if (degrees.kind != LEGIO_VALUE_NUMBER)
    return degrees.kind == move.kind;
  return degrees.number % LEGIO_POINT == 0 && degrees.number >= 0 &&
         degrees.number <= MOST_DOTS * LEGIO_POINT;
}

static gboolean
can_merge (const LegioRules *rules, const LegioTable *move, const LegioTable *disorder)
{
  const guint n_columns = move->columns->len;

  if (disorder == NULL || disorder->rows->len != move->rows->len || n_columns == 0 ||
      !legio_tables_have_same_columns (move, disorder))
    return FALSE;

  for (guint i = 0; i < move->rows->len; i++)
    {
      const LegioTableRow *moves = move->rows->pdata[i];
      const LegioTableRow *degrees = disorder->rows->pdata[i];

      if (!legio_conditions_agree (rules, &moves->when, rules, &degrees->when) ||
          moves->cells->len != n_columns || degrees->cells->len != n_columns)
        return FALSE;
      for (guint column = 0; column < n_columns; column++)
        if (!fits_as_dots (g_array_index (moves->cells, LegioValue, column),
                           g_array_index (degrees->cells, LegioValue, column)))
          return FALSE;
    }
  return TRUE;
}

static void
add_merged_row (LegioSheetTable *out, const LegioRules *rules, const LegioTable *move,
                const LegioTable *disorder, guint index)
{
  const LegioTableRow *moves = move->rows->pdata[index];
  const LegioTableRow *degrees = disorder->rows->pdata[index];
  LegioSheet *sheet = out->sheet;

  legio_sheet_table_add_row (out);
  legio_sheet_table_add_text (out, label_row (sheet, rules, move, moves));
  for (guint i = 0; i < moves->cells->len; i++)
    {
      const LegioValue value = cell_of (sheet, rules, move, moves, i);
      const LegioPoints dots = g_array_index (degrees->cells, LegioValue, i).number / LEGIO_POINT;
      g_autoptr (GString) text = g_string_new (legio_sheet_value (sheet, value));

      for (int dot = 0; dot < dots && value.kind == LEGIO_VALUE_NUMBER; dot++)
        g_string_append (text, DISORDER_DOT);
      legio_sheet_table_add_text (
          out, legio_sheet_mark (sheet, text->str,
                                 legio_house_changes_cell (rules, move, moves, i) ||
                                     legio_house_changes_cell (rules, disorder, degrees, i)));
    }
}

void
legio_compact_add_moves (LegioSheet *sheet, const LegioRules *rules, const LegioTable *move,
                         const LegioTable *disorder)
{
  LegioSheetTable *out;

  if (!can_merge (rules, move, disorder))
    {
      legio_compact_add_table (sheet, rules, move, move->name);
      legio_compact_add_table (sheet, rules, disorder, disorder != NULL ? disorder->name : NULL);
      return;
    }

  out = start_grid (sheet, rules, move, move->name);
  for (guint i = 0; i < move->rows->len; i++)
    add_merged_row (out, rules, move, disorder, i);
  legio_sheet_table_add_note (out, _ ("Each • is a degree of disorder."));
  legio_factors_explain_signs (out);
  add_modifiers (sheet, rules, move, NULL, FALSE);
  legio_compact_add_notes (sheet, rules, move);
  add_modifiers (sheet, rules, disorder, disorder->name, FALSE);
  legio_compact_add_notes (sheet, rules, disorder);
}

void
legio_compact_add_changes (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  LegioSheetTable *out = NULL;

  if (table == NULL)
    return;

  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    if (legio_table_row_is_changed (rules, table, row))
      {
        if (out == NULL)
          out = start_grid (sheet, rules, table, table->name);
        legio_factors_add_row (out, rules, table, row);
      }
  add_modifiers (sheet, rules, table, out == NULL ? table->name : NULL, TRUE);
  if (legio_modifier_notes_are_changed (rules, table))
    {
      const char *notes = legio_modifier_notes (sheet, rules, table);

      /* There may be no heading above to say which table is meant. */
      if (*notes != '\0')
        legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE,
                              legio_sheet_printf (sheet, _ ("%s: %s"), table->name, notes));
    }
  add_house_notes (sheet, rules, table);
}

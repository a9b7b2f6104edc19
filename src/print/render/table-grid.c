/* SPDX-License-Identifier: MIT */

#include "print/render/table-grid.h"

#include "core/rules/points.h"

#include <math.h>
#include <string.h>

/* As shares of the galley: the most that a column can insist on, and the most that text is sure of
 * before the other columns are given room to spare. */
#define WIDEST_LEAST 0.3
#define LEAST_TEXT 0.2
#define AMPLE_TEXT 0.33

/* Values are spread no further apart than this, so that the eye can follow a row. */
#define AMPLE_VALUE 30.0

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define FOREACH_COLUMN(column, grid)                                                               \
  for (LegioGridColumn *column = (LegioGridColumn *) (grid)->data;                                 \
       (column) < (LegioGridColumn *) (grid)->data + (grid)->len; (column)++)
/* NOLINTEND(bugprone-macro-parentheses) */

double
legio_amount_fraction (LegioTypesetter *setter, LegioStyle style, const char *amount)
{
  const char *mark = amount != NULL ? strpbrk (amount, ".,") : NULL;

  if (mark == NULL || mark == amount || !g_ascii_isdigit (mark[-1]) || !g_ascii_isdigit (mark[1]))
    return 0;
  return legio_text_set (setter, style, mark)->width;
}

const LegioText *
legio_unit_number_set (LegioTypesetter *setter, LegioStyle style, guint number)
{
  return legio_text_set (setter, style, legio_points_plain (number * LEGIO_POINT));
}

static void
measure_boxes (LegioGridColumn *column, LegioTypesetter *setter, const LegioHitBoxes *boxes)
{
  const LegioText *last =
      legio_unit_number_set (setter, LEGIO_STYLE_SMALL_STRONG, boxes->first + boxes->units - 1);

  column->number = MAX (column->number, last->width);
  column->slot = MAX (column->slot, legio_boxes_width (boxes, LEGIO_BOX_SIDE));
}

static void
measure_cell (LegioGridColumn *column, LegioTypesetter *setter, LegioStyle style,
              const LegioSheetCell *cell)
{
  double width = MAX (legio_text_set (setter, style, cell->text)->width,
                      legio_text_set (setter, LEGIO_STYLE_SMALL, cell->detail)->width);

  if (cell->drawing != NULL)
    width = MAX (width, cell->drawing->width);
  if (cell->boxes.units > 0)
    measure_boxes (column, setter, &cell->boxes);
  if (column->kind == LEGIO_COLUMN_AMOUNT)
    {
      const double fraction = legio_amount_fraction (setter, style, cell->text);

      column->fraction = MAX (column->fraction, fraction);
      width -= fraction;
    }
  column->natural = MAX (column->natural, width);
}

static LegioGridColumn
measure_column (const LegioGalley *galley, const LegioSheetTable *table, const LegioTableLook *look,
                guint index)
{
  const LegioSheetColumn *given = &g_array_index (table->columns, LegioSheetColumn, index);
  LegioTypesetter *setter = galley->setter;
  LegioGridColumn column = { index, given->kind };
  const double widest = galley->width * WIDEST_LEAST;

  LEGIO_FOREACH (const LegioSheetRow, row, table->rows)
    {
      const LegioSheetCell *cell = legio_sheet_row_cell (row, index);

      if (!cell->to_end)
        measure_cell (&column, setter, cell->strong || row->total ? look->strong : look->text,
                      cell);
    }
  if (column.number > 0)
    column.slot = MIN (column.number + LEGIO_BOX_NUMBER_GAP + column.slot, widest);

  column.natural = MAX (column.natural + column.fraction, column.slot);
  column.least = column.kind == LEGIO_COLUMN_TEXT ? MIN (column.natural, galley->width * LEAST_TEXT)
                                                  : column.natural;
  column.least =
      MAX (column.least, legio_text_least_width (setter, LEGIO_STYLE_SMALL_STRONG, given->heading));
  column.width = column.least = MIN (column.least, widest);
  column.natural = MAX (column.natural,
                        legio_text_set (setter, LEGIO_STYLE_SMALL_STRONG, given->heading)->width);
  return column;
}

/* Widens the columns of a kind towards their natural widths, held between `floor` and `ceiling`, as
 * far as `spare` goes. Returns what is still spare. */
static double
widen (GArray *grid, LegioColumnKind kind, double floor, double ceiling, double spare)
{
  double wanted = 0;
  double share;

  FOREACH_COLUMN (column, grid)
    if (column->kind == kind)
      wanted += MAX (0, CLAMP (column->natural, floor, ceiling) - column->width);
  if (wanted <= 0 || spare <= 0)
    return spare;

  share = MIN (1, spare / wanted);
  FOREACH_COLUMN (column, grid)
    if (column->kind == kind)
      column->width += share * MAX (0, CLAMP (column->natural, floor, ceiling) - column->width);
  return spare - share * wanted;
}

/* A heading that gains only part of what it needs still wraps, so it gets all or nothing. */
static double
unwrap_headings (GArray *grid, double ceiling, double spare)
{
  FOREACH_COLUMN (column, grid)
    if (column->kind != LEGIO_COLUMN_TEXT && column->natural <= ceiling &&
        column->natural - column->width <= spare)
      {
        spare -= column->natural - column->width;
        column->width = column->natural;
      }
  return spare;
}

static double
add_slots (GArray *grid, double spare)
{
  FOREACH_COLUMN (column, grid)
    if (column->slot > 0)
      {
        const double pitch = column->slot + LEGIO_BOX_UNIT_GAP;
        const double more = floor (MAX (spare, 0) / pitch) * pitch;

        column->width += more;
        spare -= more;
      }
  return spare;
}

static void
place (GArray *grid, const LegioGalley *galley, double gap)
{
  const double width = galley->width;
  double spare = width;
  double value = 0;
  double x = gap / 2;

  FOREACH_COLUMN (column, grid)
    spare -= column->width + gap;

  spare = widen (grid, LEGIO_COLUMN_TEXT, 0, width * (LEAST_TEXT + AMPLE_TEXT) / 2, spare);
  /* On a card, headings on one line would run into each other. */
  if (!galley->tight)
    spare = unwrap_headings (grid, width * WIDEST_LEAST, spare);
  spare = add_slots (grid, spare);
  spare = widen (grid, LEGIO_COLUMN_TEXT, 0, width * AMPLE_TEXT, spare);
  FOREACH_COLUMN (column, grid)
    if (column->kind == LEGIO_COLUMN_VALUE)
      value = MAX (value, column->width);
  spare = widen (grid, LEGIO_COLUMN_VALUE, value, value, spare);
  spare = widen (grid, LEGIO_COLUMN_WORD, 0, width, spare);
  spare = widen (grid, LEGIO_COLUMN_TEXT, 0, width, spare);
  spare = widen (grid, LEGIO_COLUMN_VALUE, AMPLE_VALUE, AMPLE_VALUE, spare);
  spare = widen (grid, LEGIO_COLUMN_TEXT, width, width, spare);
  widen (grid, LEGIO_COLUMN_VALUE, width, width, spare);

  FOREACH_COLUMN (column, grid)
    {
      column->x = x;
      x += column->width + gap;
    }
}

GPtrArray *
legio_table_plan_grids (const LegioGalley *galley, const LegioSheetTable *table,
                        const LegioTableLook *look)
{
  GPtrArray *grids = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  LegioGridColumn first;
  GArray *grid = NULL;
  double used = 0;

  for (guint i = 0; i < table->columns->len; i++)
    {
      const LegioGridColumn column = measure_column (galley, table, look, i);

      if (i == 0)
        first = column;
      if (i == 0 || used + column.width + look->gap > galley->width)
        {
          grid = g_array_new (FALSE, FALSE, sizeof (LegioGridColumn));
          g_ptr_array_add (grids, g_array_append_val (grid, first));
          used = first.width + look->gap;
        }
      if (i > 0)
        {
          g_array_append_val (grid, column);
          used += column.width + look->gap;
        }
    }

  LEGIO_FOREACH (GArray, planned, grids)
    place (planned, galley, look->gap);
  return grids;
}

/* SPDX-License-Identifier: MIT */

#include "print/render/table-columns.h"

#include "print/sheet/house-marks.h"

#include "core/rules/points.h"

#include <math.h>
#include <string.h>

/* As shares of the galley's width: the cap on any column's minimum, the cap on a text column's
 * minimum, and how wide a text column may grow before spare width goes to other kinds. */
#define WIDEST_LEAST 0.3
#define LEAST_TEXT 0.2
#define AMPLE_TEXT 0.33

/* Values are spread no further apart than this, so that the eye can follow a row. */
#define AMPLE_VALUE 30.0

#define DIGITS "0123456789"

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define FOREACH_COLUMN(column, panel)                                                              \
  for (LegioColumnLayout *column = (LegioColumnLayout *) (panel)->data;                            \
       (column) < (LegioColumnLayout *) (panel)->data + (panel)->len; (column)++)
/* NOLINTEND(bugprone-macro-parentheses) */

double
legio_amount_fraction (LegioTypesetter *setter, LegioStyle style, const char *amount)
{
  const char *digits = amount != NULL ? strpbrk (amount, DIGITS) : NULL;
  const char *rest = digits != NULL ? digits + strspn (digits, DIGITS) : NULL;

  if (digits == NULL && amount != NULL)
    rest = strstr (amount, LEGIO_HOUSE_MARK);
  return legio_text_shape (setter, style, rest)->width;
}

const LegioText *
legio_unit_number_shape (LegioTypesetter *setter, LegioStyle style, guint number)
{
  return legio_text_shape (setter, style, legio_points_plain (number * LEGIO_POINT));
}

static void
measure_boxes (LegioColumnLayout *column, LegioTypesetter *setter, const LegioHitBoxes *boxes)
{
  const LegioText *last =
      legio_unit_number_shape (setter, LEGIO_STYLE_SMALL_STRONG, boxes->first + boxes->units - 1);

  column->number = MAX (column->number, last->width);
  column->slot = MAX (column->slot, legio_boxes_width (boxes, LEGIO_BOX_SIZE));
}

static void
measure_cell (LegioColumnLayout *column, LegioTypesetter *setter, LegioStyle style,
              const LegioSheetCell *cell)
{
  double width = MAX (legio_text_shape (setter, style, cell->text)->width,
                      legio_text_shape (setter, LEGIO_STYLE_SMALL, cell->detail)->width);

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

static LegioColumnLayout
measure_column (const LegioGalley *galley, const LegioSheetTable *table,
                const LegioTableMetrics *metrics, guint index)
{
  const LegioSheetColumn *given = &g_array_index (table->columns, LegioSheetColumn, index);
  LegioTypesetter *setter = galley->setter;
  LegioColumnLayout column = { index, given->kind };
  const double widest = galley->width * WIDEST_LEAST;

  LEGIO_FOREACH (const LegioSheetRow, row, table->rows)
    {
      const LegioSheetCell *cell = legio_sheet_row_cell (row, index);

      if (!cell->to_end)
        measure_cell (&column, setter, cell->strong || row->total ? metrics->strong : metrics->text,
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
                        legio_text_shape (setter, LEGIO_STYLE_SMALL_STRONG, given->heading)->width);
  return column;
}

/* Widens the columns of a kind towards their natural widths, held between `floor` and `ceiling`, as
 * far as `spare` goes. Returns what is still spare. */
static double
widen (GArray *panel, LegioColumnKind kind, double floor, double ceiling, double spare)
{
  double wanted = 0;
  double share;

  FOREACH_COLUMN (column, panel)
    if (column->kind == kind)
      wanted += MAX (0, CLAMP (column->natural, floor, ceiling) - column->width);
  if (wanted <= 0 || spare <= 0)
    return spare;

  share = MIN (1, spare / wanted);
  FOREACH_COLUMN (column, panel)
    if (column->kind == kind)
      column->width += share * MAX (0, CLAMP (column->natural, floor, ceiling) - column->width);
  return spare - share * wanted;
}

/* A heading that gains only part of what it needs still wraps, so it gets all or nothing. */
static double
unwrap_headings (GArray *panel, double ceiling, double spare)
{
  FOREACH_COLUMN (column, panel)
    if (column->kind != LEGIO_COLUMN_TEXT && column->natural <= ceiling &&
        column->natural - column->width <= spare)
      {
        spare -= column->natural - column->width;
        column->width = column->natural;
      }
  return spare;
}

static double
add_slots (GArray *panel, double spare)
{
  FOREACH_COLUMN (column, panel)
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
place (GArray *panel, const LegioGalley *galley, double gap)
{
  const double width = galley->width;
  double spare = width;
  double value = 0;
  double x = gap / 2;

  FOREACH_COLUMN (column, panel)
    spare -= column->width + gap;

  spare = widen (panel, LEGIO_COLUMN_TEXT, 0, width * (LEAST_TEXT + AMPLE_TEXT) / 2, spare);
  /* On a card, headings on one line would run into each other. */
  if (!galley->tight)
    spare = unwrap_headings (panel, width * WIDEST_LEAST, spare);
  spare = add_slots (panel, spare);
  spare = widen (panel, LEGIO_COLUMN_TEXT, 0, width * AMPLE_TEXT, spare);
  FOREACH_COLUMN (column, panel)
    if (column->kind == LEGIO_COLUMN_VALUE)
      value = MAX (value, column->width);
  spare = widen (panel, LEGIO_COLUMN_VALUE, value, value, spare);
  spare = widen (panel, LEGIO_COLUMN_WORD, 0, width, spare);
  spare = widen (panel, LEGIO_COLUMN_TEXT, 0, width, spare);
  spare = widen (panel, LEGIO_COLUMN_VALUE, AMPLE_VALUE, AMPLE_VALUE, spare);
  spare = widen (panel, LEGIO_COLUMN_TEXT, width, width, spare);
  widen (panel, LEGIO_COLUMN_VALUE, width, width, spare);

  FOREACH_COLUMN (column, panel)
    {
      column->x = x;
      x += column->width + gap;
    }
}

GPtrArray *
legio_lay_out_columns (const LegioGalley *galley, const LegioSheetTable *table,
                       const LegioTableMetrics *metrics)
{
  GPtrArray *panels = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  LegioColumnLayout first;
  GArray *panel = NULL;
  double used = 0;

  for (guint i = 0; i < table->columns->len; i++)
    {
      const LegioColumnLayout column = measure_column (galley, table, metrics, i);

      if (i == 0)
        first = column;
      if (i == 0 || used + column.width + metrics->gap > galley->width)
        {
          panel = g_array_new (FALSE, FALSE, sizeof (LegioColumnLayout));
          g_ptr_array_add (panels, g_array_append_val (panel, first));
          used = first.width + metrics->gap;
        }
      if (i > 0)
        {
          g_array_append_val (panel, column);
          used += column.width + metrics->gap;
        }
    }

  LEGIO_FOREACH (GArray, planned, panels)
    place (planned, galley, metrics->gap);
  return panels;
}

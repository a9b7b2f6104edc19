/* SPDX-License-Identifier: MIT */

#include "print/render/table-strips.h"

#include "print/render/table-grid.h"

#include <glib/gi18n.h>

#define TITLE_SPACE 11.0
#define PLAIN_SPACE 4.0
#define TIGHT_SPACE 2.5
#define NOTE_GAP 8.0
#define HEAD_RULE 0.7
#define MOST_HEADING_LINES 8

/* A table under this share of a page is not broken at all. */
#define SHORT_TABLE 0.15
#define SHORT_WIDE_TABLE 0.24

static const LegioTableLook main_look = { LEGIO_STYLE_LARGE, LEGIO_STYLE_LARGE_STRONG, 2.1, 7 };
static const LegioTableLook plain_look = { LEGIO_STYLE_BODY, LEGIO_STYLE_BODY_STRONG, 0.8, 6 };
static const LegioTableLook dense_look = { LEGIO_STYLE_DENSE, LEGIO_STYLE_SMALL_STRONG, 0.75, 3.5 };
static const LegioTableLook tight_look = { LEGIO_STYLE_BODY, LEGIO_STYLE_BODY_STRONG, 0.5, 2.5 };

typedef struct {
  LegioGalley *galley;
  const LegioSheetTable *table;
  const LegioTableLook *look;
  const LegioGridColumn *columns;
  guint n_columns;
} Grid;

static double
alignment (LegioColumnKind kind)
{
  if (kind == LEGIO_COLUMN_VALUE)
    return LEGIO_ALIGN_CENTRE;
  return kind == LEGIO_COLUMN_AMOUNT ? LEGIO_ALIGN_RIGHT : LEGIO_ALIGN_LEFT;
}

static double
add_aligned (GArray *marks, const LegioText *text, const LegioGridColumn *column, double y)
{
  const double align = alignment (column->kind);

  return legio_marks_add_text (marks, text, column->x + align * column->width, y, align);
}

static void
add_rule (const Grid *grid, LegioStrip *strip, double y, double weight, double ink)
{
  legio_marks_add_fill (strip->marks, (LegioRect){ 0, y, grid->galley->width, weight }, ink);
}

/* The note runs on beside the title if it fits there. */
static void
set_title (const Grid *grid, LegioStrip *strip, const char *title_words, const char *note_words)
{
  LegioTypesetter *setter = grid->galley->setter;
  const double width = grid->galley->width;
  const LegioText *title = legio_text_fit (setter, LEGIO_STYLE_HEADING, title_words, width, 2);
  const LegioText *note = legio_text_wrap (setter, LEGIO_STYLE_SMALL, note_words, width);

  strip->height = legio_marks_add_text (strip->marks, title, 0, 0, LEGIO_ALIGN_LEFT);
  if (title->height > 0 && title->width + NOTE_GAP + note->width <= width &&
      note->height <= note->leading)
    legio_marks_add_text (strip->marks, note, title->width + NOTE_GAP,
                          title->baseline - note->baseline, LEGIO_ALIGN_LEFT);
  else if (note->height > 0)
    strip->height +=
        legio_marks_add_text (strip->marks, note, 0, strip->height, LEGIO_ALIGN_LEFT) + 1.5;
}

static const LegioText *
set_heading (const Grid *grid, const LegioGridColumn *column)
{
  const char *heading =
      g_array_index (grid->table->columns, LegioSheetColumn, column->index).heading;

  return legio_text_fit (grid->galley->setter, LEGIO_STYLE_SMALL_STRONG, heading, column->width,
                         MOST_HEADING_LINES);
}

static LegioStrip *
set_head (const Grid *grid, const char *title, const char *note)
{
  LegioStrip *strip = legio_galley_make_strip (grid->galley);
  const double padding = grid->galley->tight ? 0.75 : 1.5;
  double height = 0;

  set_title (grid, strip, title, note);
  for (guint i = 0; i < grid->n_columns; i++)
    height = MAX (height, set_heading (grid, &grid->columns[i])->height);
  for (guint i = 0; i < grid->n_columns; i++)
    {
      const LegioText *heading = set_heading (grid, &grid->columns[i]);

      add_aligned (strip->marks, heading, &grid->columns[i],
                   strip->height + padding + height - heading->height);
    }
  height += height > 0 ? 2 * padding : 0;

  if (grid->galley->tight)
    add_rule (grid, strip, strip->height, height, LEGIO_INK_SHADE);
  strip->height += height;
  if (!grid->galley->tight && strip->height > 0)
    {
      add_rule (grid, strip, strip->height, HEAD_RULE, LEGIO_INK);
      strip->height += HEAD_RULE;
    }
  strip->keep = TRUE;
  return strip;
}

/* Units stand in slots of one width, so that they line up down the whole table. */
static double
set_boxes (const Grid *grid, GArray *marks, const LegioGridColumn *column,
           const LegioHitBoxes *boxes, double top)
{
  LegioTypesetter *setter = grid->galley->setter;
  const double leading = legio_text_set (setter, grid->look->text, NULL)->leading;
  const double pitch = column->slot + LEGIO_BOX_UNIT_GAP;
  const guint across = MAX (1, (guint) ((column->width + LEGIO_BOX_UNIT_GAP) / pitch + 0.01));
  const double indent = column->number + LEGIO_BOX_NUMBER_GAP;
  double bottom = top;
  double y = top;

  for (guint i = 0; i < boxes->units; i++)
    {
      const LegioText *number =
          legio_unit_number_set (setter, LEGIO_STYLE_SMALL_STRONG, boxes->first + i);
      const double x = column->x + (i % across) * pitch;
      LegioRect room;

      if (i % across == 0)
        y = bottom;
      room = (LegioRect){ x + indent, y + (leading - LEGIO_BOX_SIDE) / 2, column->slot - indent };
      legio_marks_add_text (marks, number, x + column->number, y + (leading - number->leading) / 2,
                            LEGIO_ALIGN_RIGHT);
      bottom = y + legio_marks_add_boxes (marks, boxes, LEGIO_BOX_SIDE, room).height + leading -
               LEGIO_BOX_SIDE;
    }
  /* The last line needs no space under its boxes, since the row has its padding. */
  return bottom - top - (leading - LEGIO_BOX_SIDE) / 2;
}

static double
set_drawing (GArray *marks, const LegioGridColumn *column, const LegioDrawing *drawing, double y)
{
  const double width = MIN (drawing->width, column->width);
  const double height = drawing->height * width / drawing->width;
  const double x = column->x + alignment (column->kind) * (column->width - width);

  legio_marks_add_drawing (marks, (LegioRect){ x, y, width, height }, drawing);
  return height;
}

/* Returns the cell's height. */
static double
set_cell (const Grid *grid, GArray *marks, LegioGridColumn column, const LegioSheetCell *cell,
          LegioStyle style)
{
  LegioTypesetter *setter = grid->galley->setter;
  const double top = grid->look->padding;
  LegioGridColumn aligned;
  double y = top;

  if (cell->boxes.units > 0)
    return set_boxes (grid, marks, &column, &cell->boxes, top);
  if (cell->drawing != NULL)
    return set_drawing (marks, &column, cell->drawing, top);
  if (cell->to_end)
    {
      column.kind = LEGIO_COLUMN_TEXT;
      column.width = grid->galley->width - grid->look->gap / 2 - column.x;
    }

  aligned = column;
  if (column.kind == LEGIO_COLUMN_AMOUNT)
    aligned.width -= column.fraction - legio_amount_fraction (setter, style, cell->text);
  y += add_aligned (marks, legio_text_wrap (setter, style, cell->text, aligned.width), &aligned, y);
  y += add_aligned (marks, legio_text_wrap (setter, LEGIO_STYLE_SMALL, cell->detail, column.width),
                    &column, y);
  return y - top;
}

static LegioStrip *
set_row (const Grid *grid, const LegioSheetRow *row)
{
  LegioStrip *strip = legio_galley_make_strip (grid->galley);
  double height = legio_text_set (grid->galley->setter, grid->look->text, NULL)->leading;

  for (guint i = 0; i < grid->n_columns; i++)
    {
      const LegioSheetCell *cell = legio_sheet_row_cell (row, grid->columns[i].index);
      const LegioStyle style = cell->strong || row->total ? grid->look->strong : grid->look->text;
      const double cell_height = set_cell (grid, strip->marks, grid->columns[i], cell, style);

      height = MAX (height, cell_height);
    }
  strip->height = height + 2 * grid->look->padding;
  return strip;
}

/* Shading leads the eye along a row of many drawings. Hairlines do for the rest. */
static void
decorate_row (const Grid *grid, LegioStrip *strip, guint index)
{
  const LegioSheetRow *row = grid->table->rows->pdata[index];
  const gboolean shaded = !grid->table->main && grid->n_columns > 4;

  if (row->total)
    add_rule (grid, strip, -LEGIO_HAIRLINE, HEAD_RULE, LEGIO_INK);
  else if (grid->galley->tight)
    return;
  else if (shaded && index % 2 == 1)
    add_rule (grid, strip, 0, strip->height, LEGIO_INK_SHADE);

  if (!row->total && (!shaded || index + 1 == grid->table->rows->len))
    add_rule (grid, strip, strip->height - LEGIO_HAIRLINE, LEGIO_HAIRLINE, LEGIO_INK_RULE);
}

static void
add_grid (const Grid *grid, LegioStrip *head, const LegioStrip *repeated)
{
  const GPtrArray *rows = grid->table->rows;
  GPtrArray *strips = grid->galley->strips;
  const guint start = strips->len;
  double height = head->height;

  legio_galley_add (grid->galley, head);
  for (guint i = 0; i < rows->len; i++)
    {
      LegioStrip *strip = set_row (grid, rows->pdata[i]);

      decorate_row (grid, strip, i);
      strip->head = repeated;
      strip->keep = i + 1 < rows->len && (i == 0 || i + 2 == rows->len);
      height += strip->height;
      legio_galley_add (grid->galley, strip);
    }

  /* A table with no head of its own is only a list, and may run from column to column. */
  if (head->height > 0 &&
      height < grid->galley->page_height * (grid->galley->width > grid->galley->page_height / 2
                                                ? SHORT_WIDE_TABLE
                                                : SHORT_TABLE))
    for (guint i = start; i + 1 < strips->len; i++)
      ((LegioStrip *) strips->pdata[i])->keep = TRUE;
}

void
legio_galley_add_table (LegioGalley *galley, const LegioSheetTable *table)
{
  const LegioTableLook *usual = table->main ? &main_look : table->dense ? &dense_look : &plain_look;
  const LegioTableLook *look = galley->tight ? &tight_look : usual;
  g_autoptr (GPtrArray) grids = legio_table_plan_grids (galley, table, look);
  /* Translators: %s is the title of a table that began on an earlier page. */
  g_autofree char *continued =
      table->title != NULL ? g_strdup_printf (_ ("%s, continued"), table->title) : NULL;

  for (guint i = 0; i < grids->len; i++)
    {
      const GArray *columns = grids->pdata[i];
      const Grid grid = { galley, table, look, (LegioGridColumn *) columns->data, columns->len };
      LegioStrip *head =
          i == 0 ? set_head (&grid, table->title, table->note) : set_head (&grid, continued, NULL);

      head->space = table->title != NULL ? TITLE_SPACE : PLAIN_SPACE;
      if (galley->tight)
        head->space = TIGHT_SPACE;
      add_grid (&grid, head, set_head (&grid, continued, NULL));
    }
}

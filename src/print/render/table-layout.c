/* SPDX-License-Identifier: MIT */

#include "print/render/table-layout.h"

#include "print/render/table-columns.h"

#include <glib/gi18n.h>

#define TITLE_SPACE 11.0
#define PLAIN_SPACE 4.0
#define TIGHT_SPACE 2.5
#define NOTE_GAP 8.0
#define HEAD_RULE 0.7
#define MOST_HEADING_LINES 8

/* The share of its padding that a row gives up, when fully squeezed. */
#define PADDING_SQUEEZE 0.6

/* A table under this share of a page is not broken at all. */
#define SHORT_TABLE 0.15
#define SHORT_WIDE_TABLE 0.24

static const LegioTableMetrics main_metrics = { LEGIO_STYLE_LARGE, LEGIO_STYLE_LARGE_STRONG, 2.1,
                                                7 };
static const LegioTableMetrics plain_metrics = { LEGIO_STYLE_BODY, LEGIO_STYLE_BODY_STRONG, 0.8,
                                                 6 };
static const LegioTableMetrics dense_metrics = { LEGIO_STYLE_DENSE, LEGIO_STYLE_SMALL_STRONG, 0.75,
                                                 3.5 };
static const LegioTableMetrics tight_metrics = { LEGIO_STYLE_BODY, LEGIO_STYLE_BODY_STRONG, 0.5,
                                                 2.5 };

typedef struct {
  LegioGalley *galley;
  const LegioSheetTable *table;
  const LegioTableMetrics *metrics;
  const LegioColumnLayout *columns;
  guint n_columns;
} Panel;

static double
alignment (LegioColumnKind kind)
{
  if (kind == LEGIO_COLUMN_VALUE)
    return LEGIO_ALIGN_CENTRE;
  return kind == LEGIO_COLUMN_AMOUNT ? LEGIO_ALIGN_RIGHT : LEGIO_ALIGN_LEFT;
}

static double
add_aligned (GArray *marks, const LegioText *text, const LegioColumnLayout *column, double y)
{
  const double align = alignment (column->kind);

  return legio_marks_add_text (marks, text, column->x + align * column->width, y, align);
}

static void
add_rule (const Panel *panel, LegioFragment *fragment, double y, double weight, double ink)
{
  legio_marks_add_fill (fragment->marks, (LegioRect){ 0, y, panel->galley->width, weight }, ink);
}

/* The note runs on beside the title if it fits there. */
static void
place_title (const Panel *panel, LegioFragment *fragment, const char *title_words,
             const char *note_words)
{
  LegioTypesetter *setter = panel->galley->setter;
  const double width = panel->galley->width;
  const LegioText *title =
      legio_text_ellipsize (setter, LEGIO_STYLE_HEADING, title_words, width, 2);
  const LegioText *note = legio_text_wrap (setter, LEGIO_STYLE_SMALL, note_words, width);

  fragment->height = legio_marks_add_text (fragment->marks, title, 0, 0, LEGIO_ALIGN_LEFT);
  if (title->height > 0 && title->width + NOTE_GAP + note->width <= width &&
      note->height <= note->leading)
    legio_marks_add_text (fragment->marks, note, title->width + NOTE_GAP,
                          title->baseline - note->baseline, LEGIO_ALIGN_LEFT);
  else if (note->height > 0)
    fragment->height +=
        legio_marks_add_text (fragment->marks, note, 0, fragment->height, LEGIO_ALIGN_LEFT) + 1.5;
}

static const LegioText *
shape_heading (const Panel *panel, const LegioColumnLayout *column)
{
  const char *heading =
      g_array_index (panel->table->columns, LegioSheetColumn, column->index).heading;

  return legio_text_ellipsize (panel->galley->setter, LEGIO_STYLE_SMALL_STRONG, heading,
                               column->width, MOST_HEADING_LINES);
}

static LegioFragment *
place_head (const Panel *panel, const char *title, const char *note)
{
  LegioFragment *fragment = legio_galley_make_fragment (panel->galley);
  const double padding = panel->galley->tight ? 0.75 : 1.5;
  double height = 0;

  place_title (panel, fragment, title, note);
  for (guint i = 0; i < panel->n_columns; i++)
    height = MAX (height, shape_heading (panel, &panel->columns[i])->height);
  for (guint i = 0; i < panel->n_columns; i++)
    {
      const LegioText *heading = shape_heading (panel, &panel->columns[i]);

      add_aligned (fragment->marks, heading, &panel->columns[i],
                   fragment->height + padding + height - heading->height);
    }
  height += height > 0 ? 2 * padding : 0;

  if (panel->galley->tight)
    add_rule (panel, fragment, fragment->height, height, LEGIO_INK_SHADE);
  fragment->height += height;
  if (!panel->galley->tight && fragment->height > 0)
    {
      add_rule (panel, fragment, fragment->height, HEAD_RULE, LEGIO_INK);
      fragment->height += HEAD_RULE;
    }
  fragment->keep = TRUE;
  return fragment;
}

/* Units go in slots of one width, so that they line up down the whole table. */
static double
place_boxes (const Panel *panel, GArray *marks, const LegioColumnLayout *column,
             const LegioHitBoxes *boxes, double top)
{
  LegioTypesetter *setter = panel->galley->setter;
  const double leading = legio_text_shape (setter, panel->metrics->text, NULL)->leading;
  const double pitch = column->slot + LEGIO_BOX_UNIT_GAP;
  const guint across = MAX (1, (guint) ((column->width + LEGIO_BOX_UNIT_GAP) / pitch + 0.01));
  const double indent = column->number + LEGIO_BOX_NUMBER_GAP;
  double bottom = top;
  double y = top;

  for (guint i = 0; i < boxes->units; i++)
    {
      const LegioText *number =
          legio_unit_number_shape (setter, LEGIO_STYLE_SMALL_STRONG, boxes->first + i);
      const double x = column->x + (i % across) * pitch;
      LegioRect room;

      if (i % across == 0)
        y = bottom;
      room = (LegioRect){ x + indent, y + (leading - LEGIO_BOX_SIZE) / 2, column->slot - indent };
      legio_marks_add_text (marks, number, x + column->number, y + (leading - number->leading) / 2,
                            LEGIO_ALIGN_RIGHT);
      bottom = y + legio_marks_add_boxes (marks, boxes, LEGIO_BOX_SIZE, room).height + leading -
               LEGIO_BOX_SIZE;
    }
  /* The last line needs no space under its boxes, since the row has its padding. */
  return bottom - top - (leading - LEGIO_BOX_SIZE) / 2;
}

static double
place_drawing (GArray *marks, const LegioColumnLayout *column, const LegioDrawing *drawing,
               double y)
{
  const double width = MIN (drawing->width, column->width);
  const double height = drawing->height * width / drawing->width;
  const double x = column->x + alignment (column->kind) * (column->width - width);

  legio_marks_add_drawing (marks, (LegioRect){ x, y, width, height }, drawing);
  return height;
}

/* Returns the cell's height. */
static double
place_cell (const Panel *panel, GArray *marks, LegioColumnLayout column, const LegioSheetCell *cell,
            LegioStyle style)
{
  LegioTypesetter *setter = panel->galley->setter;
  const double top = panel->metrics->padding;
  LegioColumnLayout aligned;
  double y = top;

  if (cell->boxes.units > 0)
    return place_boxes (panel, marks, &column, &cell->boxes, top);
  if (cell->drawing != NULL)
    return place_drawing (marks, &column, cell->drawing, top);
  if (cell->to_end)
    {
      column.kind = LEGIO_COLUMN_TEXT;
      column.width = panel->galley->width - panel->metrics->gap / 2 - column.x;
    }

  aligned = column;
  if (column.kind == LEGIO_COLUMN_AMOUNT)
    aligned.width -= column.fraction - legio_amount_fraction (setter, style, cell->text);
  y += add_aligned (marks, legio_text_wrap (setter, style, cell->text, aligned.width), &aligned, y);
  y += add_aligned (marks, legio_text_wrap (setter, LEGIO_STYLE_SMALL, cell->detail, column.width),
                    &column, y);
  return y - top;
}

static LegioFragment *
place_row (const Panel *panel, const LegioSheetRow *row)
{
  LegioFragment *fragment = legio_galley_make_fragment (panel->galley);
  double height = legio_text_shape (panel->galley->setter, panel->metrics->text, NULL)->leading;

  for (guint i = 0; i < panel->n_columns; i++)
    {
      const LegioSheetCell *cell = legio_sheet_row_cell (row, panel->columns[i].index);
      const LegioStyle style =
          cell->strong || row->total ? panel->metrics->strong : panel->metrics->text;
      const double cell_height =
          place_cell (panel, fragment->marks, panel->columns[i], cell, style);

      height = MAX (height, cell_height);
    }
  fragment->height = height + 2 * panel->metrics->padding;
  return fragment;
}

/* Tables with many columns get alternate rows shaded. The rest get hairlines between rows. */
static void
decorate_row (const Panel *panel, LegioFragment *fragment, guint index)
{
  const LegioSheetRow *row = panel->table->rows->pdata[index];
  const gboolean shaded = !panel->table->main && panel->n_columns > 4;

  if (row->total)
    add_rule (panel, fragment, -LEGIO_HAIRLINE, HEAD_RULE, LEGIO_INK);
  else if (panel->galley->tight)
    return;
  else if (shaded && index % 2 == 1)
    add_rule (panel, fragment, 0, fragment->height, LEGIO_INK_SHADE);

  if (!row->total && (!shaded || index + 1 == panel->table->rows->len))
    add_rule (panel, fragment, fragment->height - LEGIO_HAIRLINE, LEGIO_HAIRLINE, LEGIO_INK_RULE);
}

static void
add_panel (const Panel *panel, LegioFragment *head, const LegioFragment *repeated)
{
  const GPtrArray *rows = panel->table->rows;
  GPtrArray *fragments = panel->galley->fragments;
  const guint start = fragments->len;
  double height = head->height;

  legio_galley_add (panel->galley, head);
  for (guint i = 0; i < rows->len; i++)
    {
      LegioFragment *fragment = place_row (panel, rows->pdata[i]);

      decorate_row (panel, fragment, i);
      fragment->head = repeated;
      fragment->keep = i + 1 < rows->len ? panel->table->whole || i == 0 || i + 2 == rows->len
                                         : panel->table->leads;
      height += fragment->height;
      legio_galley_add (panel->galley, fragment);
    }

  /* A table with no head of its own is only a list, and may run from column to column. */
  if (head->height > 0 &&
      height < panel->galley->page_height * (panel->galley->width > panel->galley->page_height / 2
                                                 ? SHORT_WIDE_TABLE
                                                 : SHORT_TABLE))
    for (guint i = start; i + 1 < fragments->len; i++)
      ((LegioFragment *) fragments->pdata[i])->keep = TRUE;
}

void
legio_galley_add_table (LegioGalley *galley, const LegioSheetTable *table)
{
  const LegioTableMetrics *usual = table->main    ? &main_metrics
                                   : table->dense ? &dense_metrics
                                                  : &plain_metrics;
  const LegioTableMetrics squeezed = { usual->text, usual->strong,
                                       usual->padding * (1 - PADDING_SQUEEZE * galley->squeeze),
                                       usual->gap };
  const LegioTableMetrics *metrics = galley->tight ? &tight_metrics : &squeezed;
  g_autoptr (GPtrArray) panels = legio_lay_out_columns (galley, table, metrics);
  /* Translators: %s is the title of a table that began on an earlier page. */
  g_autofree char *continued =
      table->title != NULL ? g_strdup_printf (_ ("%s, continued"), table->title) : NULL;

  for (guint i = 0; i < panels->len; i++)
    {
      const GArray *columns = panels->pdata[i];
      const Panel panel = { galley, table, metrics, (LegioColumnLayout *) columns->data,
                            columns->len };
      LegioFragment *head = i == 0 ? place_head (&panel, table->title, table->note)
                                   : place_head (&panel, continued, NULL);

      head->space = table->title != NULL ? TITLE_SPACE : PLAIN_SPACE;
      if (galley->tight)
        head->space = TIGHT_SPACE;
      add_panel (&panel, head, place_head (&panel, continued, NULL));
    }
}

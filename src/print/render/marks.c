/* SPDX-License-Identifier: MIT */

#include "print/render/marks.h"

#include "print/render/drawing.h"

#include <math.h>

#define BOX_LINE 0.5

/* Between stands, and between lines of boxes, as a share of a box. */
#define STAND_GAP 0.4

GArray *
legio_marks_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LegioMark));
}

static void
add (GArray *marks, LegioMark mark)
{
  g_array_append_val (marks, mark);
}

double
legio_marks_add_text (GArray *marks, const LegioText *text, double x, double y, double align)
{
  if (text->height == 0)
    return 0;

  for (GSList *line = pango_layout_get_lines_readonly (text->layout); line != NULL;
       line = line->next)
    {
      PangoRectangle extents;
      double width;

      pango_layout_line_get_extents (line->data, NULL, &extents);
      width = pango_units_to_double (extents.width);
      add (marks,
           (LegioMark){ LEGIO_MARK_LINE, .rect = { x - align * width, y, width, text->leading },
                        .ink = text->ink, .line = line->data, .baseline = text->baseline });
      y += text->leading;
    }
  return text->height;
}

void
legio_marks_add_fill (GArray *marks, LegioRect rect, double ink)
{
  add (marks, (LegioMark){ LEGIO_MARK_FILL, .rect = rect, .ink = ink });
}

void
legio_marks_add_drawing (GArray *marks, LegioRect rect, const LegioDrawing *drawing)
{
  add (marks, (LegioMark){ LEGIO_MARK_DRAWING, .rect = rect, .drawing = drawing });
}

double
legio_boxes_width (const LegioHitBoxes *boxes, double size)
{
  return boxes->hits > 0 ? size * (boxes->hits + STAND_GAP * (boxes->stands - 1)) : 0;
}

LegioRect
legio_marks_add_boxes (GArray *marks, const LegioHitBoxes *boxes, double size, LegioRect room)
{
  const guint most = MAX (1, (guint) (room.width / size + 0.01));
  LegioRect used = { room.x, room.y, 0, size };
  LegioRect next = used;

  for (guint stand = 0; boxes->hits > 0 && stand < boxes->stands; stand++)
    for (guint left = legio_hit_boxes_on_stand (boxes, stand); left > 0; left -= MIN (left, most))
      {
        next.width = MIN (left, most) * size;
        if (next.x > room.x && next.x + next.width > room.x + room.width + 0.01)
          {
            next.x = room.x;
            next.y += size * (1 + STAND_GAP);
          }
        add (marks, (LegioMark){ LEGIO_MARK_BOXES, .rect = next, .n_boxes = MIN (left, most) });
        used.width = MAX (used.width, next.x + next.width - room.x);
        used.height = next.y + size - room.y;
        next.x += next.width + size * STAND_GAP;
      }
  return used;
}

void
legio_marks_add_all (GArray *marks, const GArray *more, double x, double y)
{
  for (guint i = 0; i < more->len; i++)
    {
      LegioMark mark = g_array_index (more, LegioMark, i);

      mark.rect.x += x;
      mark.rect.y += y;
      add (marks, mark);
    }
}

static void
draw_boxes (const LegioMark *mark, cairo_t *cr)
{
  const LegioRect *rect = &mark->rect;

  cairo_rectangle (cr, rect->x, rect->y, rect->width, rect->height);
  for (guint i = 1; i < mark->n_boxes; i++)
    {
      cairo_move_to (cr, rect->x + i * rect->height, rect->y);
      cairo_rel_line_to (cr, 0, rect->height);
    }
  cairo_set_line_width (cr, BOX_LINE);
  cairo_stroke (cr);
}

static void
draw_drawing (const LegioMark *mark, const LegioDrawing *drawing, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, mark->rect.x, mark->rect.y);
  legio_drawing_paint (drawing, cr, mark->rect.width, mark->rect.height);
  cairo_restore (cr);
}

static void
draw_mark (const LegioMark *mark, cairo_t *cr)
{
  cairo_new_path (cr);
  cairo_set_source_rgb (cr, mark->ink, mark->ink, mark->ink);
  switch (mark->kind)
    {
    case LEGIO_MARK_LINE:
      cairo_move_to (cr, mark->rect.x, mark->rect.y + mark->baseline);
      pango_cairo_show_layout_line (cr, mark->line);
      break;
    case LEGIO_MARK_FILL:
      cairo_rectangle (cr, mark->rect.x, mark->rect.y, mark->rect.width, mark->rect.height);
      cairo_fill (cr);
      break;
    case LEGIO_MARK_BOXES:
      draw_boxes (mark, cr);
      break;
    case LEGIO_MARK_DRAWING:
      if (mark->drawing->backdrop != NULL)
        draw_drawing (mark, mark->drawing->backdrop, cr);
      draw_drawing (mark, mark->drawing, cr);
      break;
    }
}

/* Fills are painted first, so that layout can add a background after the text above it. */
void
legio_marks_draw (const GArray *marks, cairo_t *cr)
{
  const LegioMark *all = (const LegioMark *) marks->data;

  cairo_save (cr);
  for (guint i = 0; i < marks->len; i++)
    if (all[i].kind == LEGIO_MARK_FILL)
      draw_mark (&all[i], cr);
  for (guint i = 0; i < marks->len; i++)
    if (all[i].kind != LEGIO_MARK_FILL)
      draw_mark (&all[i], cr);
  cairo_restore (cr);
}

/* SPDX-License-Identifier: MIT */

#include "print/render/drawing.h"

#include "print/render/typesetter.h"
#include "print/sheet/diagram.h"

#define EDGE_WIDTH 0.3
#define EDGE_INK 0.45

static void
paint_shape (const LegioDiagramShape *shape, cairo_t *cr)
{
  cairo_new_path (cr);
  for (guint i = 0; i < shape->corners->len; i++)
    {
      const LegioSpot corner = g_array_index (shape->corners, LegioSpot, i);

      cairo_line_to (cr, corner.x, corner.y);
    }
  cairo_close_path (cr);
  cairo_set_source_rgb (cr, shape->grey, shape->grey, shape->grey);
  cairo_fill_preserve (cr);
  cairo_set_source_rgb (cr, EDGE_INK, EDGE_INK, EDGE_INK);
  cairo_set_line_width (cr, EDGE_WIDTH);
  cairo_stroke (cr);
}

static void
paint_label (const LegioDiagramLabel *label, LegioTypesetter *setter, cairo_t *cr)
{
  const LegioText *text = legio_text_wrap (setter, LEGIO_STYLE_DENSE, label->text, label->width);
  double y = label->at.y - text->leading / 2 + text->baseline;

  cairo_set_source_rgb (cr, text->ink, text->ink, text->ink);
  for (GSList *line = pango_layout_get_lines_readonly (text->layout); line != NULL;
       line = line->next)
    {
      PangoRectangle extents;

      pango_layout_line_get_extents (line->data, NULL, &extents);
      cairo_move_to (cr, label->at.x - pango_units_to_double (extents.width) / 2, y);
      pango_cairo_show_layout_line (cr, line->data);
      y += text->leading;
    }
}

void
legio_drawing_paint (const LegioDrawing *drawing, cairo_t *cr, double width, double height)
{
  LegioTypesetter *setter;

  if (drawing->diagram == NULL)
    {
      drawing->draw (cr, width, height, drawing->data);
      return;
    }

  setter = legio_typesetter_new ();
  cairo_save (cr);
  cairo_scale (cr, width / drawing->width, height / drawing->height);
  LEGIO_FOREACH (const LegioDiagramShape, shape, drawing->diagram->shapes)
    paint_shape (shape, cr);
  LEGIO_FOREACH (const LegioDiagramLabel, label, drawing->diagram->labels)
    paint_label (label, setter, cr);
  cairo_restore (cr);
  legio_typesetter_free (setter);
}

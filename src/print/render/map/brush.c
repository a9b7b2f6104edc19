/* SPDX-License-Identifier: MIT */

#include "print/render/map/brush.h"

#include <math.h>
#include <pango/pangocairo.h>

/* Pango is coarse at sizes under a unit, so text is set this large and scaled down. */
#define TEXT_SIZE 100

void
legio_brush_colour (const LegioBrush *brush, guint32 rgb, double alpha)
{
  cairo_set_source_rgba (brush->cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0,
                         (rgb & 0xff) / 255.0, alpha);
}

void
legio_brush_fill (const LegioBrush *brush, guint32 rgb, double alpha)
{
  legio_brush_colour (brush, rgb, alpha);
  cairo_fill (brush->cr);
}

void
legio_brush_stroke (const LegioBrush *brush, guint32 rgb, double alpha, double width)
{
  legio_brush_colour (brush, rgb, alpha);
  cairo_set_line_width (brush->cr, width);
  cairo_stroke (brush->cr);
}

void
legio_brush_fill_and_edge (const LegioBrush *brush, guint32 fill, guint32 edge, double width)
{
  legio_brush_colour (brush, fill, 1);
  cairo_fill_preserve (brush->cr);
  legio_brush_stroke (brush, edge, 1, width);
}

void
legio_brush_circle (const LegioBrush *brush, LegioVector centre, double radius)
{
  cairo_new_sub_path (brush->cr);
  cairo_arc (brush->cr, centre.x, centre.y, radius, 0, 2 * G_PI);
}

void
legio_brush_line (const LegioBrush *brush, LegioVector from, double dx, double dy)
{
  cairo_move_to (brush->cr, from.x, from.y);
  cairo_rel_line_to (brush->cr, dx, dy);
}

void
legio_brush_cell (const LegioBrush *brush, LegioCell cell)
{
  cairo_new_sub_path (brush->cr);
  for (int i = 0; i < legio_grid_n_directions (brush->grid); i++)
    {
      const LegioVector corner = legio_vector_of_corner (brush->grid, cell, i);

      cairo_line_to (brush->cr, corner.x, corner.y);
    }
  cairo_close_path (brush->cr);
}

void
legio_brush_outer_edges (const LegioBrush *brush, const GArray *cells)
{
  g_autoptr (GArray) edges = legio_list_outer_edges (brush->grid, cells);

  for (guint i = 0; i < edges->len; i++)
    {
      const LegioEdge edge = g_array_index (edges, LegioEdge, i);

      legio_brush_line (brush, edge.from, edge.to.x - edge.from.x, edge.to.y - edge.from.y);
    }
}

static void
write_text (const LegioBrush *brush, LegioVector centre, double size, double room, gboolean bold,
            const char *text)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Cantarell, sans-serif");
  g_autoptr (PangoLayout) layout = NULL;
  int width;

  cairo_save (brush->cr);
  cairo_translate (brush->cr, centre.x, centre.y);
  cairo_scale (brush->cr, size / TEXT_SIZE, size / TEXT_SIZE);

  layout = pango_cairo_create_layout (brush->cr);
  pango_font_description_set_absolute_size (font, TEXT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_get_pixel_size (layout, &width, NULL);
  if (width * size / TEXT_SIZE > room)
    cairo_scale (brush->cr, room * TEXT_SIZE / (width * size), 1);

  /* As outlines, which need no hinting at any scale. Capitals are about 0.7 of the size. */
  cairo_move_to (brush->cr, -width / 2.0, TEXT_SIZE * 0.35);
  pango_cairo_layout_line_path (brush->cr, pango_layout_get_line_readonly (layout, 0));
  cairo_fill (brush->cr);
  cairo_restore (brush->cr);
}

void
legio_brush_text (const LegioBrush *brush, LegioVector centre, double size, gboolean bold,
                  const char *text)
{
  write_text (brush, centre, size, G_MAXDOUBLE, bold, text);
}

void
legio_brush_text_within (const LegioBrush *brush, LegioVector centre, double size, double room,
                         const char *text)
{
  write_text (brush, centre, size, room, FALSE, text);
}

double
legio_brush_random (const LegioBrush *brush, double low, double high)
{
  return g_rand_double_range (brush->rand, low, high);
}

/* On Vogel's spiral, which steps by the golden angle, rotated differently for each cell. */
LegioVector
legio_brush_scatter (const LegioBrush *brush, LegioCell cell, guint index, guint count,
                     double radius)
{
  const LegioVector centre = legio_vector_of_cell (brush->grid, cell);
  const double angle = index * 2.39996 + cell.column * 1.7 + cell.row * 2.9 +
                       legio_brush_random (brush, -0.15, 0.15);
  const double distance = radius * sqrt ((index + 0.5) / (count - 0.5));

  return (LegioVector){ centre.x + distance * cos (angle), centre.y + distance * sin (angle) };
}

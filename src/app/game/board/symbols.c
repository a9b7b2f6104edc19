/* SPDX-License-Identifier: MIT */

#include "app/game/board/symbols.h"

#include <math.h>

#define CLEARANCE 0.3
#define HEAD 0.24

void
legio_paint_arrow (const LegioBrush *brush, LegioVector from, LegioVector to, guint32 colour,
                   double alpha)
{
  const double tip = legio_vector_distance (from, to) - CLEARANCE;
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  cairo_translate (cr, from.x, from.y);
  cairo_rotate (cr, atan2 (to.y - from.y, to.x - from.x));
  cairo_move_to (cr, tip, 0);
  cairo_line_to (cr, tip - HEAD, HEAD * 0.6);
  cairo_line_to (cr, tip - HEAD, 0.035);
  cairo_line_to (cr, CLEARANCE, 0.035);
  cairo_line_to (cr, CLEARANCE, -0.035);
  cairo_line_to (cr, tip - HEAD, -0.035);
  cairo_line_to (cr, tip - HEAD, -HEAD * 0.6);
  cairo_close_path (cr);
  legio_brush_colour (brush, LEGIO_COLOUR_WHITE, alpha * 0.8);
  cairo_set_line_width (cr, 0.05);
  cairo_stroke_preserve (cr);
  legio_brush_fill (brush, colour, alpha);
  cairo_restore (cr);
}

/* SPDX-License-Identifier: MIT */

#include "print/render/map/tracks.h"

#include "print/render/map/counters.h"

#define CROSS 0.2

static void
trace_steps (cairo_t *cr, const LegioBoard *board, const GArray *events, LegioSide side,
             LegioEventKind kind)
{
  const LegioEvent *last = NULL;

  for (guint i = 0; i < events->len; i++)
    {
      const LegioEvent *event = &g_array_index (events, LegioEvent, i);
      LegioVector from;
      LegioVector to;

      if (event->kind != kind || event->side != side)
        continue;

      from = legio_vector_of_board_cell (board, event->from);
      to = legio_vector_of_board_cell (board, event->to);
      if (last == NULL || last->unit.body != event->unit.body || last->to != event->from)
        cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      last = event;
    }
}

static void
paint_cross (const LegioBrush *brush, LegioVector at, LegioSide side)
{
  for (int sign = -1; sign <= 1; sign += 2)
    legio_brush_line (brush, (LegioVector){ at.x - CROSS, at.y - sign * CROSS }, 2 * CROSS,
                      2 * sign * CROSS);
  legio_brush_colour (brush, legio_side_colour (side), 1);
  cairo_set_line_width (brush->cr, 0.15);
  cairo_stroke_preserve (brush->cr);

  /* The north's is hollow, as its counters are light. */
  legio_brush_stroke (brush, 0xffffff, side == LEGIO_SIDE_NORTH, 0.07);
}

void
legio_draw_tracks (cairo_t *cr, const LegioBoard *board, const GArray *events)
{
  const LegioBrush brush = { cr, &board->grid };

  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      trace_steps (cr, board, events, side, LEGIO_EVENT_STEP);
      legio_brush_stroke (&brush, legio_side_colour (side), 0.4, 0.07);
      cairo_set_dash (cr, (const double[]){ 0.001, 0.2 }, 2, 0);
      trace_steps (cr, board, events, side, LEGIO_EVENT_FALL_BACK);
      legio_brush_stroke (&brush, legio_side_colour (side), 0.85, 0.11);
      cairo_set_dash (cr, NULL, 0, 0);
    }

  for (guint i = 0; i < events->len; i++)
    {
      const LegioEvent *event = &g_array_index (events, LegioEvent, i);

      if (event->kind == LEGIO_EVENT_DESTROYED)
        paint_cross (&brush, legio_vector_of_board_cell (board, event->from), event->side);
    }
  cairo_restore (cr);
}

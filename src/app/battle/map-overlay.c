/* SPDX-License-Identifier: MIT */

#include "app/battle/map-overlay.h"

#include "core/battlefield/piece-edit.h"
#include "core/battlefield/zones.h"
#include "print/render/map/counters.h"

#define ACCENT 0x1c71d8
#define REFUSAL 0xc01c28
#define SELECTION 0xf5c211

static void
outline_cell (const LegioBrush *brush, LegioCell cell, guint32 colour, double alpha, double width)
{
  if (!legio_grid_contains (brush->grid, cell))
    return;
  legio_brush_cell (brush, cell);
  legio_brush_stroke (brush, colour, alpha, width);
}

static void
tint_cells (const LegioBrush *brush, const GArray *cells, guint32 colour, double alpha)
{
  for (guint i = 0; i < cells->len; i++)
    legio_brush_cell (brush, g_array_index (cells, LegioCell, i));
  legio_brush_fill (brush, colour, alpha);
}

/* The map itself shows a zone only if it is not the usual rows. */
static void
draw_zones (const LegioBrush *brush, const LegioBattle *battle)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autoptr (GArray) zone = legio_battle_list_zone (battle, side);

      tint_cells (brush, zone, legio_side_colour (side), 0.2);
    }
}

static void
draw_selection (const LegioBrush *brush, const LegioHand *hand, guint32 colour)
{
  for (guint i = 0; i < hand->selected->len; i++)
    {
      const LegioCounterId id = g_array_index (hand->selected, LegioCounterId, i);
      LegioCell cell =
          legio_deployment_counter (&hand->battle->deployments[id.side], id.unit)->cell;

      if (hand->grip == LEGIO_GRIP_COUNTERS)
        {
          cell = legio_grid_slide (brush->grid, cell, hand->from, hand->cursor);
          legio_map_draw_counter (brush->cr, hand->battle, id.side, id.unit, cell);
        }
      outline_cell (brush, cell, 0x000000, 0.55, 0.15);
      outline_cell (brush, cell, colour, 1, 0.09);
    }
}

static void
draw_piece (const LegioBrush *brush, const LegioHand *hand, guint32 colour)
{
  const gboolean carried = hand->grip == LEGIO_GRIP_PIECE;
  const LegioCell held = carried ? hand->from : hand->cursor;
  const LegioPiece *piece = legio_battle_piece_at (hand->battle, held);
  LegioPiece slid;

  if (piece == NULL)
    return;

  slid = legio_piece_slid (brush->grid, piece, held, hand->cursor);
  if (carried)
    legio_map_draw_piece (brush->cr, hand->battle, &slid);
  for (guint i = 0; i < slid.n_cells; i++)
    outline_cell (brush, slid.cells[i], colour, 0.8, 0.045);
}

void
legio_map_overlay_draw (cairo_t *cr, const LegioHand *hand, LegioCell hover)
{
  const LegioBrush brush = { cr, &hand->battle->grid };
  const gboolean refused = legio_hand_is_refused (hand);

  if (hand->tool.kind == LEGIO_TOOL_ZONE)
    draw_zones (&brush, hand->battle);
  tint_cells (&brush, hand->marked, hand->tool.kind == LEGIO_TOOL_ERASE ? REFUSAL : ACCENT, 0.3);
  outline_cell (&brush, hover, 0x000000, 0.4, 0.04);

  draw_selection (&brush, hand, refused ? REFUSAL : SELECTION);
  if (!hand->has_pointed)
    return;

  if (hand->tool.kind == LEGIO_TOOL_SELECT && hand->selected->len == 0 &&
      hand->grip != LEGIO_GRIP_BOX)
    draw_piece (&brush, hand, refused ? REFUSAL : ACCENT);

  /* Dashed, so that a refusal is not shown by colour alone. */
  if (refused)
    cairo_set_dash (cr, (double[]){ 0.15, 0.1 }, 2, 0);
  outline_cell (&brush, hand->cursor, refused ? REFUSAL : ACCENT, 1, 0.1);
}

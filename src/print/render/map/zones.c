/* SPDX-License-Identifier: MIT */

#include "print/render/map/zones.h"

#include "core/battlefield/battle-words.h"
#include "core/battlefield/zones.h"

#define HATCH_PITCH 0.5
#define LABEL_SIZE 0.36
#define LABEL_CELLS 2

/* The two sides' lines slant opposite ways, so that they differ without colour. */
static void
paint_hatching (const LegioBrush *brush, const GArray *zone, LegioSide side, guint32 colour)
{
  const LegioVector extent = legio_map_extent (brush->grid);
  const gboolean rising = side == LEGIO_SIDE_SOUTH;

  cairo_save (brush->cr);
  for (guint i = 0; i < zone->len; i++)
    legio_brush_cell (brush, g_array_index (zone, LegioCell, i));
  cairo_clip_preserve (brush->cr);
  legio_brush_fill (brush, colour, 0.07);

  for (int i = 0; i * HATCH_PITCH < extent.x + extent.y; i++)
    legio_brush_line (brush, (LegioVector){ i * HATCH_PITCH - extent.y, rising ? extent.y : 0 },
                      extent.y, rising ? -extent.y : extent.y);
  legio_brush_stroke (brush, colour, 0.25, 0.02);
  cairo_restore (brush->cr);
}

static gboolean
has_room_for_label (const LegioBattle *battle, LegioSide side, LegioCell cell)
{
  LegioSide owner;
  guint unit;

  for (int i = 0; i < LABEL_CELLS; i++, cell.column++)
    if (!legio_battle_zone_contains (battle, side, cell) ||
        legio_battle_piece_at (battle, cell) != NULL ||
        legio_battle_find_counter (battle, cell, &owner, &unit))
      return FALSE;
  return TRUE;
}

/* In the first clear place, if there is one. */
static void
paint_label (const LegioBrush *brush, const LegioBattle *battle, LegioSide side, guint32 colour)
{
  const GArray *zone = battle->scenario.zones[side];

  for (guint i = 0; i < zone->len; i++)
    if (has_room_for_label (battle, side, g_array_index (zone, LegioCell, i)))
      {
        LegioVector at = legio_vector_of_cell (brush->grid, g_array_index (zone, LegioCell, i));

        at.x += (LABEL_CELLS - 1) / 2.0;
        legio_brush_colour (brush, colour, 1);
        legio_brush_text (brush, at, LABEL_SIZE, TRUE, legio_side_name (side));
        return;
      }
}

void
legio_paint_zone (const LegioBrush *brush, const LegioBattle *battle, LegioSide side,
                  guint32 colour)
{
  const GArray *zone = battle->scenario.zones[side];

  if (zone->len == 0)
    return;

  paint_hatching (brush, zone, side, colour);
  legio_brush_outer_edges (brush, zone);
  legio_brush_stroke (brush, colour, 0.85, 0.05);
  paint_label (brush, battle, side, colour);
}

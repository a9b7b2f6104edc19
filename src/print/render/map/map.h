/* SPDX-License-Identifier: MIT */

/* Draws a battle's map, for screen and paper. Lengths are in cells, from the table's top left
 * corner; the letters and numbers lie in a border outside that. */

#pragma once

#include "print/render/map/border.h"
#include "print/sheet/battle-sheet.h"

/* Each side's own dark colour, as in 0xRRGGBB. */
#define LEGIO_SOUTH_COLOUR 0x1f4d8c
#define LEGIO_NORTH_COLOUR 0x9c1622

guint32 legio_side_colour (LegioSide side);

/* The ground, grid, terrain and border: everything but the counters. */
void legio_map_draw_landscape (cairo_t *cr, const LegioBattle *battle);

/* The deployment zones, if the scenario gives any. */
void legio_map_draw_zones (cairo_t *cr, const LegioBattle *battle);

/* Those zones, and the counters over them. */
void legio_map_draw_counters (cairo_t *cr, const LegioBattle *battle);

void legio_map_draw_counter (cairo_t *cr, const LegioBattle *battle, LegioSide side, guint unit,
                             LegioCell cell);

/* One piece by itself, which need not be among the battle's. */
void legio_map_draw_piece (cairo_t *cr, const LegioBattle *battle, const LegioPiece *piece);

/* For a battle's sheets. Each drawing keeps its battle alive. */
extern const LegioMapDrawings legio_map_drawings;

/* What a counter says of its type: "LCam", or "Gen" for "General". */
char *legio_map_abbreviate_type (const char *type);

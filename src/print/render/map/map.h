/* SPDX-License-Identifier: MIT */

/* The one drawing of a battle, for screen and paper. Lengths are in cells, from the table's top
 * left corner; the letters and numbers lie in a border outside that. */

#pragma once

#include "print/render/map/brush.h"
#include "print/sheet/battle-sheet.h"

#define LEGIO_MAP_BORDER 0.62

/* The table's bottom right corner. */
LegioVector legio_map_extent (const LegioGrid *grid);

/* All that stays still while something is dragged. */
void legio_map_draw_landscape (cairo_t *cr, const LegioBattle *battle);

void legio_map_draw_counters (cairo_t *cr, const LegioBattle *battle);
void legio_map_draw_counter (cairo_t *cr, const LegioBattle *battle, LegioSide side, guint unit,
                             LegioCell cell);

/* One piece by itself, which need not be among the battle's. */
void legio_map_draw_piece (cairo_t *cr, const LegioBattle *battle, const LegioPiece *piece);

/* The pictures that a battle's sheets need. Each figure keeps its battle alive. */
extern const LegioMapDrawings legio_map_drawings;

/* SPDX-License-Identifier: MIT */

/* What a map is read by: the names of its columns and rows, and on a table with no grid its rulers
 * and scale. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

#define LEGIO_MAP_BORDER 0.62
#define LEGIO_MAP_INK 0x3b3424

/* The size of the border's lettering, in cells, unless the map is drawn too small for that. */
double legio_border_text_size (const LegioGrid *grid);

/* LEGIO_MAP_BORDER, or more if lettering of that size needs it. */
double legio_border_width (double text_size);

/* The table's edge, and all that lies outside it. Large lettering names only some of the cells. */
void legio_paint_border (const LegioBrush *brush, const LegioBattle *battle, double text_size);

/* Lines across a table with no grid, at every foot or every 30 cm. */
void legio_paint_measuring_lines (const LegioBrush *brush, const LegioBattle *battle);

/* A bar of that length, from its left end, and the table's size. */
void legio_paint_scale (const LegioBrush *brush, const LegioBattle *battle, LegioVector from,
                        double text_size);

/* SPDX-License-Identifier: MIT */

/* What a map is read by: the names of its columns and rows, and on a table with no grid its rulers
 * and scale. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

#define LEGIO_MAP_BORDER 0.62
#define LEGIO_MAP_INK 0x3b3424

/* The table's edge, and all that lies outside it. */
void legio_paint_border (const LegioBrush *brush, const LegioBattle *battle);

/* Lines across a table with no grid, at every foot or every 30 cm. */
void legio_paint_measuring_lines (const LegioBrush *brush, const LegioBattle *battle);

/* A bar of that length, from its left end, and the table's size. */
void legio_paint_scale (const LegioBrush *brush, const LegioBattle *battle, LegioVector from);

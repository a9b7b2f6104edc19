/* SPDX-License-Identifier: MIT */

/* The rounded edge of a piece's cells, and contours within it. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

/* Returns a GArray of LegioVector for each loop of the edge, clockwise. `depth` runs from 0 at the
 * cells' own edges to 1 at the ridge that joins their centres, and each point strays from it by up
 * to `wobble`. */
GPtrArray *legio_outline_find (const LegioBrush *brush, const LegioPiece *piece, double depth,
                               double wobble);

/* Adds those loops to the current path, as smooth curves. */
void legio_outline_trace (const LegioBrush *brush, const LegioPiece *piece, double depth,
                          double wobble);

/* The nearest point on the ridge: the line segments between the centres of adjacent cells. */
LegioVector legio_outline_ridge (const LegioGrid *grid, const LegioPiece *piece, LegioVector point);

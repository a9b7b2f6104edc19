/* SPDX-License-Identifier: MIT */

/* Points, cells and edges on a map. Lengths are in cells, from the table's top left corner. */

#pragma once

#include "core/battlefield/grid.h"

/* A position or an offset, in cells. */
typedef struct {
  double x;
  double y;
} LegioVector;

/* One side of a cell. */
typedef struct {
  LegioVector from;
  LegioVector to;
} LegioEdge;

/* The table's bottom right corner. */
LegioVector legio_map_extent (const LegioGrid *grid);

LegioVector legio_vector_of_cell (const LegioGrid *grid, LegioCell cell);

/* A cell's edge in direction N runs clockwise from its corner N. */
LegioVector legio_vector_of_corner (const LegioGrid *grid, LegioCell cell, int corner);

/* Of LegioEdge: the sides of these LegioCell that they do not share. They must be in reading order.
 */
GArray *legio_list_outer_edges (const LegioGrid *grid, const GArray *cells);

/* The point between `from` and `to` that is nearest to `point`. */
LegioVector legio_vector_nearest (LegioVector from, LegioVector to, LegioVector point);

/* Linear interpolation. */
LegioVector legio_vector_towards (LegioVector from, LegioVector to, double share);
double legio_vector_distance (LegioVector a, LegioVector b);

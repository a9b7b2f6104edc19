/* SPDX-License-Identifier: MIT */

#include "print/render/map/geometry.h"

#include <math.h>
#include <stdlib.h>

LegioVector
legio_map_extent (const LegioGrid *grid)
{
  const LegioFixedVector extent = legio_grid_extent (grid);

  return (LegioVector){ (double) extent.x / LEGIO_CELL_WIDTH,
                        (double) extent.y / LEGIO_CELL_WIDTH };
}

LegioVector
legio_vector_of_cell (const LegioGrid *grid, LegioCell cell)
{
  const LegioFixedVector spot = legio_grid_centre (grid, cell);

  return (LegioVector){ (double) spot.x / LEGIO_CELL_WIDTH, (double) spot.y / LEGIO_CELL_WIDTH };
}

LegioVector
legio_vector_of_corner (const LegioGrid *grid, LegioCell cell, int corner)
{
  const LegioVector centre = legio_vector_of_cell (grid, cell);
  const double half_angle = G_PI / legio_grid_n_directions (grid);
  const double angle = (2 * corner - 1) * half_angle;
  const double radius = 0.5 / cos (half_angle);

  return (LegioVector){ centre.x + radius * cos (angle), centre.y + radius * sin (angle) };
}

GArray *
legio_list_outer_edges (const LegioGrid *grid, const GArray *cells)
{
  GArray *edges = g_array_new (FALSE, FALSE, sizeof (LegioEdge));

  for (guint i = 0; i < cells->len; i++)
    for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
      {
        const LegioCell cell = g_array_index (cells, LegioCell, i);
        const LegioCell next = legio_grid_neighbour (grid, cell, direction);
        const LegioEdge edge = { legio_vector_of_corner (grid, cell, direction),
                                 legio_vector_of_corner (grid, cell, direction + 1) };

        if (bsearch (&next, cells->data, cells->len, sizeof next, legio_cell_compare) == NULL)
          g_array_append_val (edges, edge);
      }
  return edges;
}

LegioVector
legio_vector_nearest (LegioVector from, LegioVector to, LegioVector point)
{
  const LegioVector line = { to.x - from.x, to.y - from.y };
  const double along = (point.x - from.x) * line.x + (point.y - from.y) * line.y;
  const double whole = line.x * line.x + line.y * line.y;

  return legio_vector_towards (from, to, whole > 0 ? CLAMP (along / whole, 0, 1) : 0);
}

LegioVector
legio_vector_towards (LegioVector from, LegioVector to, double share)
{
  return (LegioVector){ from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share };
}

double
legio_vector_distance (LegioVector a, LegioVector b)
{
  return hypot (a.x - b.x, a.y - b.y);
}

/* SPDX-License-Identifier: MIT */

#include "print/render/map/outline.h"

/* Corners that two cells share come out a little apart. */
#define SAME_CORNER 0.02
#define POINTS_A_SIDE 2

typedef struct {
  LegioVector from;
  LegioVector to;
} Side;

static LegioVector
nearest_between (LegioVector a, LegioVector b, LegioVector point)
{
  /* The centres of neighbours are one apart, so this needs no dividing. */
  const double along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);

  return legio_vector_towards (a, b, CLAMP (along, 0, 1));
}

LegioVector
legio_outline_ridge (const LegioGrid *grid, const LegioPiece *piece, LegioVector point)
{
  LegioVector best = legio_vector_of_cell (grid, piece->cells[0]);

  for (guint i = 0; i < piece->n_cells; i++)
    for (guint j = i; j < piece->n_cells; j++)
      if (i == j || legio_grid_direction_towards (grid, piece->cells[i], piece->cells[j]) >= 0)
        {
          const LegioVector near =
              nearest_between (legio_vector_of_cell (grid, piece->cells[i]),
                               legio_vector_of_cell (grid, piece->cells[j]), point);

          if (legio_vector_distance (near, point) < legio_vector_distance (best, point))
            best = near;
        }
  return best;
}

static GArray *
list_outer_sides (const LegioGrid *grid, const LegioPiece *piece)
{
  GArray *sides = g_array_new (FALSE, FALSE, sizeof (Side));

  for (guint i = 0; i < piece->n_cells; i++)
    for (int side = 0; side < legio_grid_n_directions (grid); side++)
      if (!legio_piece_covers (piece, legio_grid_neighbour (grid, piece->cells[i], side)))
        {
          const Side outer = { legio_vector_of_corner (grid, piece->cells[i], side),
                               legio_vector_of_corner (grid, piece->cells[i], side + 1) };

          g_array_append_val (sides, outer);
        }
  return sides;
}

static gboolean
take_side_from (GArray *sides, LegioVector corner, Side *taken)
{
  for (guint i = 0; i < sides->len; i++)
    if (legio_vector_distance (g_array_index (sides, Side, i).from, corner) < SAME_CORNER)
      {
        *taken = g_array_index (sides, Side, i);
        g_array_remove_index_fast (sides, i);
        return TRUE;
      }
  return FALSE;
}

GPtrArray *
legio_outline_find (const LegioBrush *brush, const LegioPiece *piece, double depth, double wobble)
{
  g_autoptr (GArray) sides = list_outer_sides (brush->grid, piece);
  GPtrArray *loops = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  while (sides->len > 0)
    {
      GArray *loop = g_array_new (FALSE, FALSE, sizeof (LegioVector));

      for (Side side = { .to = g_array_index (sides, Side, 0).from };
           take_side_from (sides, side.to, &side);)
        for (int i = 0; i < POINTS_A_SIDE; i++)
          {
            const LegioVector edge =
                legio_vector_towards (side.from, side.to, (i + 0.5) / POINTS_A_SIDE);
            const LegioVector point =
                legio_vector_towards (edge, legio_outline_ridge (brush->grid, piece, edge),
                                      depth + wobble * legio_brush_between (brush, -1, 1));

            g_array_append_val (loop, point);
          }
      g_ptr_array_add (loops, loop);
    }
  return loops;
}

void
legio_outline_trace (const LegioBrush *brush, const LegioPiece *piece, double depth, double wobble)
{
  g_autoptr (GPtrArray) loops = legio_outline_find (brush, piece, depth, wobble);

  LEGIO_FOREACH (const GArray, loop, loops)
    {
      const LegioVector *points = (const LegioVector *) loop->data;

      cairo_new_sub_path (brush->cr);
      for (guint i = 0; i < loop->len; i++)
        {
          const LegioVector here = points[(i + 1) % loop->len];
          const LegioVector from = legio_vector_towards (points[i], here, 0.5);
          const LegioVector to = legio_vector_towards (here, points[(i + 2) % loop->len], 0.5);
          const LegioVector first = legio_vector_towards (from, here, 2.0 / 3);
          const LegioVector second = legio_vector_towards (to, here, 2.0 / 3);

          if (i == 0)
            cairo_move_to (brush->cr, from.x, from.y);
          cairo_curve_to (brush->cr, first.x, first.y, second.x, second.y, to.x, to.y);
        }
      cairo_close_path (brush->cr);
    }
}

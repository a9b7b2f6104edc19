/* SPDX-License-Identifier: MIT */

#include "print/render/map/outline.h"

/* The tolerance for rounding error, in matching the corners that two cells share. */
#define SAME_CORNER 0.02
#define POINTS_PER_SEGMENT 2

typedef struct {
  LegioVector from;
  LegioVector to;
} Segment;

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
list_outer_edges (const LegioGrid *grid, const LegioPiece *piece)
{
  GArray *segments = g_array_new (FALSE, FALSE, sizeof (Segment));

  for (guint i = 0; i < piece->n_cells; i++)
    for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
      if (!legio_piece_covers (piece, legio_grid_neighbour (grid, piece->cells[i], direction)))
        {
          const Segment outer = { legio_vector_of_corner (grid, piece->cells[i], direction),
                                  legio_vector_of_corner (grid, piece->cells[i], direction + 1) };

          g_array_append_val (segments, outer);
        }
  return segments;
}

static gboolean
take_segment_from (GArray *segments, LegioVector corner, Segment *taken)
{
  for (guint i = 0; i < segments->len; i++)
    if (legio_vector_distance (g_array_index (segments, Segment, i).from, corner) < SAME_CORNER)
      {
        *taken = g_array_index (segments, Segment, i);
        g_array_remove_index_fast (segments, i);
        return TRUE;
      }
  return FALSE;
}

GPtrArray *
legio_outline_find (const LegioBrush *brush, const LegioPiece *piece, double depth, double wobble)
{
  g_autoptr (GArray) segments = list_outer_edges (brush->grid, piece);
  GPtrArray *loops = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  while (segments->len > 0)
    {
      GArray *loop = g_array_new (FALSE, FALSE, sizeof (LegioVector));

      for (Segment segment = { .to = g_array_index (segments, Segment, 0).from };
           take_segment_from (segments, segment.to, &segment);)
        for (int i = 0; i < POINTS_PER_SEGMENT; i++)
          {
            const LegioVector edge =
                legio_vector_towards (segment.from, segment.to, (i + 0.5) / POINTS_PER_SEGMENT);
            const LegioVector point =
                legio_vector_towards (edge, legio_outline_ridge (brush->grid, piece, edge),
                                      depth + wobble * legio_brush_random (brush, -1, 1));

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

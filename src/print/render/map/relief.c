/* SPDX-License-Identifier: MIT */

#include "print/render/map/relief.h"

#include "core/base/arrays.h"
#include "core/battlefield/cell-list.h"

#include <math.h>
#include <stdlib.h>

/* Heights are sampled on a square lattice, with this many points to a cell's width. */
#define SAMPLES 8

/* The lattice reaches this far beyond the cells' centres, so that every contour closes. */
#define LATTICE_MARGIN 1.0

/* The ground is level further than this from an edge. */
#define MAX_HEIGHT 1.25

/* How far a wild outline may stray into its cells, and out of them. */
#define MAX_INSET 0.2
#define MAX_OUTSET 0.17

#define ROUNDING_PASSES 4

/* Hexes meet in narrow waists, which are filled out by this much. */
#define HEX_SWELL 0.06

struct LegioRelief {
  int left; /* of the lattice, in samples from the table's corner */
  int top;
  int columns;
  int rows;
  int count;
  double *heights;
};

/* A rectangle of the lattice, with both bounds inside it. */
typedef struct {
  int left;
  int top;
  int right;
  int bottom;
} Window;

static LegioVector
position_of (const LegioRelief *relief, int x, int y)
{
  return (LegioVector){ (double) (relief->left + x) / SAMPLES,
                        (double) (relief->top + y) / SAMPLES };
}

static double *
sample_at (const LegioRelief *relief, int x, int y)
{
  return &relief->heights[CLAMP (y, 0, relief->rows - 1) * relief->columns +
                          CLAMP (x, 0, relief->columns - 1)];
}

static Window
window_around (const LegioRelief *relief, LegioVector centre, double radius)
{
  const int x = (int) lround (centre.x * SAMPLES) - relief->left;
  const int y = (int) lround (centre.y * SAMPLES) - relief->top;
  const int reach = (int) ceil (radius * SAMPLES);

  return (Window){ MAX (x - reach, 0), MAX (y - reach, 0), MIN (x + reach, relief->columns - 1),
                   MIN (y + reach, relief->rows - 1) };
}

static LegioRelief *
make_lattice (const LegioGrid *grid, const GArray *cells)
{
  LegioRelief *relief = g_new (LegioRelief, 1);
  LegioVector least = legio_vector_of_cell (grid, g_array_index (cells, LegioCell, 0));
  LegioVector most = least;

  for (guint i = 1; i < cells->len; i++)
    {
      const LegioVector centre = legio_vector_of_cell (grid, g_array_index (cells, LegioCell, i));

      least = (LegioVector){ MIN (least.x, centre.x), MIN (least.y, centre.y) };
      most = (LegioVector){ MAX (most.x, centre.x), MAX (most.y, centre.y) };
    }
  relief->left = (int) floor ((least.x - LATTICE_MARGIN) * SAMPLES);
  relief->top = (int) floor ((least.y - LATTICE_MARGIN) * SAMPLES);
  relief->columns = (int) ceil ((most.x + LATTICE_MARGIN) * SAMPLES) - relief->left + 1;
  relief->rows = (int) ceil ((most.y + LATTICE_MARGIN) * SAMPLES) - relief->top + 1;
  relief->count = relief->columns * relief->rows;
  relief->heights = g_new (double, relief->count);
  for (int i = 0; i < relief->count; i++)
    relief->heights[i] = -MAX_HEIGHT;
  return relief;
}

/* A point is in a cell if it is no more than half way to any neighbour. */
static void
raise_cell (const LegioRelief *relief, const LegioGrid *grid, LegioCell cell)
{
  const LegioVector centre = legio_vector_of_cell (grid, cell);
  const Window window = window_around (relief, centre, 0.7);
  const int n_axes = legio_grid_n_directions (grid) / 2;
  LegioVector axes[3];

  for (int i = 0; i < n_axes; i++)
    axes[i] = (LegioVector){ cos (i * G_PI / n_axes), sin (i * G_PI / n_axes) };

  for (int y = window.top; y <= window.bottom; y++)
    for (int x = window.left; x <= window.right; x++)
      {
        const LegioVector at = position_of (relief, x, y);
        gboolean inside = TRUE;

        for (int i = 0; i < n_axes; i++)
          inside &= fabs ((at.x - centre.x) * axes[i].x + (at.y - centre.y) * axes[i].y) < 0.501;
        if (inside)
          *sample_at (relief, x, y) = MAX_HEIGHT;
      }
}

/* Gives a point a new height, from its own and from its distance to a line. */
typedef double (*ShapeFunc) (double height, double distance);

/* Reshapes the points within `radius` of the line's middle. */
static void
shape_along (const LegioRelief *relief, LegioEdge line, double radius, ShapeFunc shape)
{
  const Window window =
      window_around (relief, legio_vector_towards (line.from, line.to, 0.5), radius);

  for (int y = window.top; y <= window.bottom; y++)
    for (int x = window.left; x <= window.right; x++)
      {
        const LegioVector at = position_of (relief, x, y);
        double *height = sample_at (relief, x, y);

        *height = shape (*height,
                         legio_vector_distance (at, legio_vector_nearest (line.from, line.to, at)));
      }
}

/* No point is higher, or lower, than it is far from an edge. */
static double
slope_to_edge (double height, double distance)
{
  return CLAMP (height, -distance, distance);
}

/* Fills out the waist between two hexes to their full width. */
static double
raise_waist (double height, double distance)
{
  return MAX (height, 0.5 - distance);
}

/* A wall that followed the edges of two hexes would be a figure 8. */
static void
raise_waists (const LegioRelief *relief, const LegioGrid *grid, const GArray *cells)
{
  for (guint i = 0; i < cells->len; i++)
    for (int direction = 0; direction < legio_grid_n_directions (grid) / 2; direction++)
      {
        const LegioCell cell = g_array_index (cells, LegioCell, i);
        const LegioCell next = legio_grid_neighbour (grid, cell, direction);

        if (bsearch (&next, cells->data, cells->len, sizeof next, legio_cell_compare) != NULL)
          shape_along (
              relief,
              (LegioEdge){ legio_vector_of_cell (grid, cell), legio_vector_of_cell (grid, next) },
              1, raise_waist);
      }
}

/* Rounds the corners, by a blur along one axis. */
static void
soften (LegioRelief *relief, int dx, int dy)
{
  double *soft = g_new (double, relief->count);

  for (int y = 0; y < relief->rows; y++)
    for (int x = 0; x < relief->columns; x++)
      soft[y * relief->columns + x] =
          (*sample_at (relief, x - dx, y - dy) + *sample_at (relief, x, y) +
           *sample_at (relief, x + dx, y + dy)) /
          3;
  g_free (relief->heights);
  relief->heights = soft;
}

/* From 0 to 1, and fixed for each point of a lattice. */
static double
hash (int x, int y)
{
  guint32 bits = (guint32) x * 0x9e3779b1U ^ (guint32) y * 0x85ebca77U;

  bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
  bits = (bits ^ bits >> 13) * 0x297a2d39U;
  return (double) (bits >> 16) / G_MAXUINT16;
}

static double
blend (double from, double to, double share)
{
  return from + (to - from) * share;
}

/* Value noise, from 0 to 1, whose bumps are about `size` across. Its lattice is turned, so that
 * they do not line up with the cells. */
static double
noise (LegioVector at, double size)
{
  const double u = (0.8 * at.x + 0.6 * at.y) / size;
  const double v = (0.8 * at.y - 0.6 * at.x) / size;
  const int x = (int) floor (u);
  const int y = (int) floor (v);
  const double across = (u - x) * (u - x) * (3 - 2 * (u - x));
  const double down = (v - y) * (v - y) * (3 - 2 * (v - y));

  return blend (blend (hash (x, y), hash (x + 1, y), across),
                blend (hash (x, y + 1), hash (x + 1, y + 1), across), down);
}

/* Adds noise to the heights near the outline and within it. */
static void
roughen (const LegioRelief *relief, double wildness, double swell)
{
  for (int y = 0; y < relief->rows; y++)
    for (int x = 0; x < relief->columns; x++)
      if (*sample_at (relief, x, y) > -2 * MAX_OUTSET)
        {
          const LegioVector at = position_of (relief, x, y);
          const double wear = 0.5 + 1.25 * (noise (at, 0.72) - 0.5) + 0.4 * (noise (at, 0.3) - 0.5);

          *sample_at (relief, x, y) -=
              wildness * blend (-MAX_OUTSET, MAX_INSET - 2 * swell, CLAMP (wear, 0, 1));
        }
}

LegioRelief *
legio_relief_new (const LegioGrid *grid, const GArray *cells, double wildness)
{
  g_autoptr (GArray) edges = legio_list_outer_edges (grid, cells);
  LegioRelief *relief = make_lattice (grid, cells);

  for (guint i = 0; i < cells->len; i++)
    raise_cell (relief, grid, g_array_index (cells, LegioCell, i));
  for (guint i = 0; i < edges->len; i++)
    shape_along (relief, g_array_index (edges, LegioEdge, i), MAX_HEIGHT + 0.5, slope_to_edge);
  if (wildness <= 0 && grid->shape == LEGIO_GRID_HEX)
    raise_waists (relief, grid, cells);
  for (int pass = 0; pass < (wildness > 0 ? ROUNDING_PASSES : 0); pass++)
    {
      soften (relief, 1, 0);
      soften (relief, 0, 1);
    }
  roughen (relief, wildness, grid->shape == LEGIO_GRID_HEX ? HEX_SWELL : 0);
  return relief;
}

void
legio_relief_free (LegioRelief *relief)
{
  g_free (relief->heights);
  g_free (relief);
}

double
legio_relief_height (const LegioRelief *relief, LegioVector point)
{
  const double u = point.x * SAMPLES - relief->left;
  const double v = point.y * SAMPLES - relief->top;
  const int x = (int) floor (u);
  const int y = (int) floor (v);

  return blend (blend (*sample_at (relief, x, y), *sample_at (relief, x + 1, y), u - x),
                blend (*sample_at (relief, x, y + 1), *sample_at (relief, x + 1, y + 1), u - x),
                v - y);
}

LegioVector
legio_relief_uphill (const LegioRelief *relief, LegioVector point)
{
  const double step = 1.0 / SAMPLES;
  const double dx = legio_relief_height (relief, (LegioVector){ point.x + step, point.y }) -
                    legio_relief_height (relief, (LegioVector){ point.x - step, point.y });
  const double dy = legio_relief_height (relief, (LegioVector){ point.x, point.y + step }) -
                    legio_relief_height (relief, (LegioVector){ point.x, point.y - step });
  const double length = hypot (dx, dy);

  return length > 0 ? (LegioVector){ dx / length, dy / length } : (LegioVector){ 0 };
}

/* The corners of one of the lattice's squares, clockwise. Its side N runs from corner N. */
static const int corner_x[] = { 0, 1, 1, 0, 0 };
static const int corner_y[] = { 0, 0, 1, 1, 0 };

static double
corner_height (const LegioRelief *relief, int x, int y, int corner)
{
  return *sample_at (relief, x + corner_x[corner], y + corner_y[corner]);
}

/* Marching squares. The contour enters each by a side that runs downhill through it, and leaves by
 * the next that runs uphill. `seen` marks those that it enters from above. */
static GArray *
follow_contour (const LegioRelief *relief, double height, int x, int y, guint8 *seen)
{
  GArray *loop = g_array_new (FALSE, FALSE, sizeof (LegioVector));

  for (int side = 0; side != 0 || !seen[y * relief->columns + x]; side = (side + 2) % 4)
    {
      const double from = corner_height (relief, x, y, side);
      const LegioVector point = legio_vector_towards (
          position_of (relief, x + corner_x[side], y + corner_y[side]),
          position_of (relief, x + corner_x[side + 1], y + corner_y[side + 1]),
          (from - height) / (from - corner_height (relief, x, y, side + 1)));

      g_array_append_val (loop, point);
      seen[y * relief->columns + x] |= side == 0;
      do
        side = (side + 1) % 4;
      while (corner_height (relief, x, y, side + 1) <= height);
      x += (side == 1) - (side == 3);
      y += (side == 2) - (side == 0);
    }
  return loop;
}

GPtrArray *
legio_relief_find_contour (const LegioRelief *relief, double height)
{
  GPtrArray *loops = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  g_autofree guint8 *seen = g_new0 (guint8, relief->count);

  for (int i = 0; i + 1 < relief->count; i++)
    if (!seen[i] && relief->heights[i] > height && relief->heights[i + 1] <= height)
      g_ptr_array_add (
          loops, follow_contour (relief, height, i % relief->columns, i / relief->columns, seen));
  return loops;
}

void
legio_relief_trace (const LegioRelief *relief, cairo_t *cr, double height)
{
  g_autoptr (GPtrArray) loops = legio_relief_find_contour (relief, height);

  LEGIO_FOREACH (const GArray, loop, loops)
    {
      const LegioVector *points = (const LegioVector *) loop->data;

      cairo_new_sub_path (cr);
      for (guint i = 0; i < loop->len; i++)
        {
          const LegioVector here = points[(i + 1) % loop->len];
          const LegioVector from = legio_vector_towards (points[i], here, 0.5);
          const LegioVector to = legio_vector_towards (here, points[(i + 2) % loop->len], 0.5);
          const LegioVector first = legio_vector_towards (from, here, 2.0 / 3);
          const LegioVector second = legio_vector_towards (to, here, 2.0 / 3);

          if (i == 0)
            cairo_move_to (cr, from.x, from.y);
          cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
        }
      cairo_close_path (cr);
    }
}

/* SPDX-License-Identifier: MIT */

#include "core/battlefield/grid.h"

#include <string.h>

#define HEX_HALF_HEIGHT 577
#define LETTERS 26

enum { SQUARE_SOUTH = 2, SQUARE_NORTH = 6 };
enum { HEX_SOUTH_EAST = 1, HEX_SOUTH_WEST, HEX_NORTH_WEST = 4, HEX_NORTH_EAST };

const char *const legio_grid_shape_ids[] = { "square", "hex", NULL };

/* A hex's column less this is its axial coordinate, in which a step in one direction is the same on
 * every row. */
static int
axial_shift (const LegioGrid *grid, int row)
{
  return grid->shape == LEGIO_GRID_HEX ? (row - (row & 1)) / 2 : 0;
}

/* A step is in axial coordinates. */
static LegioCell
step_between (const LegioGrid *grid, LegioCell from, LegioCell to)
{
  const int shift = axial_shift (grid, to.row) - axial_shift (grid, from.row);

  return (LegioCell){ to.column - from.column - shift, to.row - from.row };
}

static LegioCell
take_step (const LegioGrid *grid, LegioCell cell, LegioCell step)
{
  const int shift = axial_shift (grid, cell.row + step.row) - axial_shift (grid, cell.row);

  return (LegioCell){ cell.column + step.column + shift, cell.row + step.row };
}

LegioCell
legio_grid_neighbour (const LegioGrid *grid, LegioCell cell, int direction)
{
  static const LegioCell steps[LEGIO_N_GRID_SHAPES][6] = {
    [LEGIO_GRID_SQUARE] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } },
    [LEGIO_GRID_HEX] = { { 1, 0 }, { 0, 1 }, { -1, 1 }, { -1, 0 }, { 0, -1 }, { 1, -1 } },
  };

  return take_step (grid, cell, steps[grid->shape][direction]);
}

int
legio_grid_direction_towards (const LegioGrid *grid, LegioCell from, LegioCell to)
{
  if (ABS (from.column - to.column) > 1 || ABS (from.row - to.row) > 1)
    return -1;

  for (int direction = 0; direction < legio_grid_n_directions (grid); direction++)
    if (legio_cell_equal (legio_grid_neighbour (grid, from, direction), to))
      return direction;
  return -1;
}

const char *const *
legio_grid_facing_names (const LegioGrid *grid)
{
  static const char *const square[] = { "E", "SE", "S", "SW", "W", "NW", "N", "NE", NULL };
  static const char *const hex[] = { "E", "SE", "SW", "W", "NW", "NE", NULL };

  return grid->shape == LEGIO_GRID_HEX ? hex : square;
}

int
legio_grid_face_edge (const LegioGrid *grid, LegioCell cell, gboolean top)
{
  const gboolean leans_east = 2 * cell.column + (cell.row & 1) < grid->columns;

  if (grid->shape == LEGIO_GRID_SQUARE)
    return top ? SQUARE_NORTH : SQUARE_SOUTH;
  if (top)
    return leans_east ? HEX_NORTH_EAST : HEX_NORTH_WEST;
  return leans_east ? HEX_SOUTH_EAST : HEX_SOUTH_WEST;
}

int
legio_cell_compare (gconstpointer a, gconstpointer b)
{
  const LegioCell *first = a;
  const LegioCell *second = b;

  return first->row != second->row ? first->row - second->row : first->column - second->column;
}

LegioCell
legio_grid_slide (const LegioGrid *grid, LegioCell cell, LegioCell from, LegioCell to)
{
  return take_step (grid, cell, step_between (grid, from, to));
}

LegioCell
legio_grid_turn (const LegioGrid *grid, LegioCell cell, LegioCell pivot)
{
  const LegioCell step = step_between (grid, pivot, cell);
  const int row = grid->shape == LEGIO_GRID_HEX ? step.column + step.row : step.column;

  return take_step (grid, pivot, (LegioCell){ -step.row, row });
}

LegioFixedVector
legio_grid_centre (const LegioGrid *grid, LegioCell cell)
{
  const int half = LEGIO_CELL_WIDTH / 2;
  const int x = cell.column * LEGIO_CELL_WIDTH + half;

  if (grid->shape == LEGIO_GRID_HEX)
    return (LegioFixedVector){ x + (cell.row & 1) * half,
                               cell.row * LEGIO_HEX_ROW_PITCH + HEX_HALF_HEIGHT };
  return (LegioFixedVector){ x, cell.row * LEGIO_CELL_WIDTH + half };
}

LegioFixedVector
legio_grid_extent (const LegioGrid *grid)
{
  const int width = grid->columns * LEGIO_CELL_WIDTH;

  if (grid->shape == LEGIO_GRID_HEX)
    return (LegioFixedVector){ width + LEGIO_CELL_WIDTH / 2,
                               (grid->rows - 1) * LEGIO_HEX_ROW_PITCH + 2 * HEX_HALF_HEIGHT };
  return (LegioFixedVector){ width, grid->rows * LEGIO_CELL_WIDTH };
}

gint64
legio_distance_squared (LegioFixedVector a, LegioFixedVector b)
{
  const gint64 across = a.x - b.x;
  const gint64 down = a.y - b.y;

  return across * across + down * down;
}

LegioCell
legio_grid_cell_at (const LegioGrid *grid, LegioFixedVector position)
{
  gint64 least = G_MAXINT64;
  LegioCell nearest = { 0 };

  for (int i = 0; i < legio_grid_count (grid); i++)
    {
      const LegioCell cell = legio_grid_cell (grid, i);
      const gint64 distance = legio_distance_squared (legio_grid_centre (grid, cell), position);

      if (distance < least)
        {
          least = distance;
          nearest = cell;
        }
    }
  return nearest;
}

typedef struct {
  const LegioGrid *grid;
  LegioFixedVector centre;
} Origin;

static int
compare_distances (gconstpointer a, gconstpointer b, gpointer data)
{
  const Origin *origin = data;
  const gint64 first = legio_distance_squared (
      legio_grid_centre (origin->grid, *(const LegioCell *) a), origin->centre);
  const gint64 second = legio_distance_squared (
      legio_grid_centre (origin->grid, *(const LegioCell *) b), origin->centre);

  return (first > second) - (first < second);
}

GArray *
legio_grid_cells_around (const LegioGrid *grid, LegioCell cell)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LegioCell));

  g_array_set_size (cells, legio_grid_count (grid));
  for (int i = 0; i < legio_grid_count (grid); i++)
    g_array_index (cells, LegioCell, i) = legio_grid_cell (grid, i);
  g_array_sort_with_data (cells, compare_distances,
                          &(Origin){ grid, legio_grid_centre (grid, cell) });
  return cells;
}

const char *
legio_column_print (char buffer[LEGIO_CELL_NAME_SIZE], int column)
{
  if (column < LETTERS)
    g_snprintf (buffer, LEGIO_CELL_NAME_SIZE, "%c", 'A' + column);
  else
    g_snprintf (buffer, LEGIO_CELL_NAME_SIZE, "%c%c", 'A' + column / LETTERS - 1,
                'A' + column % LETTERS);
  return buffer;
}

const char *
legio_cell_print (char buffer[LEGIO_CELL_NAME_SIZE], LegioCell cell)
{
  g_snprintf (buffer, LEGIO_CELL_NAME_SIZE, "%s%d", legio_column_name (cell.column), cell.row + 1);
  return buffer;
}

gboolean
legio_grid_parse_cell (const LegioGrid *grid, const char *name, LegioCell *cell)
{
  const gsize letters = strcspn (name, "0123456789");
  guint64 row;

  if (!g_ascii_string_to_unsigned (name + letters, 10, 1, grid->rows, &row, NULL))
    return FALSE;

  for (int column = 0; column < grid->columns; column++)
    {
      const char *heading = legio_column_name (column);

      if (strlen (heading) == letters && g_ascii_strncasecmp (name, heading, letters) == 0)
        {
          *cell = (LegioCell){ column, (int) row - 1 };
          return TRUE;
        }
    }
  return FALSE;
}

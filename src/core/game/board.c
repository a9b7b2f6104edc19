/* SPDX-License-Identifier: MIT */

#include "core/game/board.h"

#include <math.h>

#define CIRCLE (360 * LEGIO_DEGREE)

static int
find_neighbour (const LegioGrid *grid, LegioCell cell, int facing)
{
  const gboolean square = grid->shape == LEGIO_GRID_SQUARE;

  /* The grid has only a square's four sides, so a diagonal is two of its steps. */
  cell = legio_grid_neighbour (grid, cell, square ? facing / 2 : facing);
  if (square && facing % 2 == 1)
    cell = legio_grid_neighbour (grid, cell, (facing / 2 + 1) % 4);
  return legio_grid_contains (grid, cell) ? legio_grid_index (grid, cell) : LEGIO_NO_CELL;
}

void
legio_board_init (LegioBoard *board, const LegioGrid *grid)
{
  const gboolean hex = grid->shape == LEGIO_GRID_HEX;

  *board = (LegioBoard){ *grid, legio_grid_count (grid), legio_grid_n_facings (grid) };
  board->cells = g_new0 (LegioBoardCell, board->n_cells);
  for (int i = 0; i < board->n_cells; i++)
    {
      const LegioCell cell = legio_grid_cell (grid, i);

      board->cells[i].x = (gint16) (2 * cell.column + (hex ? cell.row % 2 : 0));
      board->cells[i].y = (gint16) ((hex ? 3 : 2) * cell.row);
      for (int facing = 0; facing < board->n_facings; facing++)
        board->cells[i].neighbours[facing] = (gint16) find_neighbour (grid, cell, facing);
    }
}

void
legio_board_clear (LegioBoard *board)
{
  g_clear_pointer (&board->cells, g_free);
}

int
legio_board_direction (const LegioBoard *board, int from, int to)
{
  for (int facing = 0; facing < board->n_facings; facing++)
    if (legio_board_neighbour (board, from, facing) == to)
      return facing;
  return LEGIO_NO_FACING;
}

/* Rounding makes a cell that is on a limit exactly so. No bearing on the largest table is within
 * 10⁻⁵ of a half, so the last bits of atan2() decide nothing, on any machine. */
int
legio_board_bearing (const LegioBoard *board, int from, int facing, int to)
{
  const double across = board->cells[to].x - board->cells[from].x;
  const double down = board->cells[to].y - board->cells[from].y;
  const double radians = atan2 (legio_board_is_hex (board) ? down / sqrt (3) : down, across);
  const int bearing =
      (int) lround (radians * CIRCLE / (2 * G_PI)) - facing * CIRCLE / board->n_facings;

  return bearing <= -CIRCLE / 2 ? bearing + CIRCLE : bearing;
}

LegioApproach
legio_board_approach (const LegioBoard *board, int from, int facing, int to)
{
  const int bearing = legio_board_bearing (board, from, facing, to);
  const int point = CIRCLE / board->n_facings;
  const int from_behind = CIRCLE / 2 - ABS (bearing);

  if (ABS (bearing) <= point)
    return LEGIO_APPROACH_FRONT;
  if (from_behind < point || (from_behind == point && !legio_board_is_hex (board)))
    return LEGIO_APPROACH_REAR;
  return bearing < 0 ? LEGIO_APPROACH_LEFT : LEGIO_APPROACH_RIGHT;
}

int
legio_board_face_edge (const LegioBoard *board, int cell, LegioSide edge)
{
  return legio_grid_face_edge (&board->grid, legio_grid_cell (&board->grid, cell),
                               edge == LEGIO_SIDE_NORTH);
}

int
legio_board_rows_from_edge (const LegioBoard *board, int cell, LegioSide edge)
{
  const int row = cell / board->grid.columns;

  return edge == LEGIO_SIDE_NORTH ? row : board->grid.rows - 1 - row;
}

const char *
legio_board_facing_name (const LegioBoard *board, int facing)
{
  return legio_grid_facing_names (&board->grid)[facing];
}

int
legio_board_parse_facing (const LegioBoard *board, const char *name)
{
  for (int facing = 0; facing < board->n_facings; facing++)
    if (g_ascii_strcasecmp (name, legio_board_facing_name (board, facing)) == 0)
      return facing;
  return LEGIO_NO_FACING;
}

int
legio_board_parse_cell (const LegioBoard *board, const char *name)
{
  LegioCell cell;

  return legio_grid_parse_cell (&board->grid, name, &cell) ? legio_grid_index (&board->grid, cell)
                                                           : LEGIO_NO_CELL;
}

/* SPDX-License-Identifier: MIT */

/* The geometry of a game: facings, distances and bearings, on squares and hexes. A cell is its
 * legio_grid_index(). Facings are numbered clockwise from 0, which is east, and a point is the turn
 * from one to the next. */

#pragma once

#include "core/battlefield/battle.h"

#define LEGIO_NO_CELL (-1)
#define LEGIO_NO_FACING (-1)
#define LEGIO_MAX_FACINGS 8

/* Bearings are in thousandths of a degree. */
#define LEGIO_DEGREE 1000

/* Where one unit stands, as another faces. */
typedef enum {
  LEGIO_APPROACH_FRONT,
  LEGIO_APPROACH_LEFT,
  LEGIO_APPROACH_RIGHT,
  LEGIO_APPROACH_REAR,
} LegioApproach;

typedef struct {
  /* Its centre, in units that make every centre and corner a whole number: half a cell's width
   * across, and down, half a square or a quarter of a hex. */
  gint16 x;
  gint16 y;
  gint16 neighbours[LEGIO_MAX_FACINGS]; /* LEGIO_NO_CELL off the table */
} LegioBoardCell;

typedef struct {
  LegioGrid grid;
  int n_cells;
  int n_facings;
  LegioBoardCell *cells;
} LegioBoard;

void legio_board_init (LegioBoard *board, const LegioGrid *grid);
void legio_board_clear (LegioBoard *board);

static inline gboolean
legio_board_is_hex (const LegioBoard *board)
{
  return board->grid.shape == LEGIO_GRID_HEX;
}

static inline int
legio_board_neighbour (const LegioBoard *board, int cell, int facing)
{
  return board->cells[cell].neighbours[facing];
}

/* `points` is clockwise, and no more than a whole circle either way. */
static inline int
legio_board_turn (const LegioBoard *board, int facing, int points)
{
  const int turned = facing + points;

  if (turned < 0)
    return turned + board->n_facings;
  return turned >= board->n_facings ? turned - board->n_facings : turned;
}

static inline int
legio_board_opposite (const LegioBoard *board, int facing)
{
  return legio_board_turn (board, facing, board->n_facings / 2);
}

/* The shorter turn from one facing to another, which is positive clockwise. */
static inline int
legio_board_points (const LegioBoard *board, int from, int to)
{
  const int clockwise = legio_board_turn (board, to, -from);

  return clockwise > board->n_facings / 2 ? clockwise - board->n_facings : clockwise;
}

static inline gboolean
legio_board_is_diagonal (const LegioBoard *board, int facing)
{
  return !legio_board_is_hex (board) && facing % 2 == 1;
}

/* Distances are LegioPoints of a cell: 1, or 1½ for a square's diagonal. */
static inline int
legio_board_step_length (const LegioBoard *board, int facing)
{
  return (int) (legio_board_is_diagonal (board, facing) ? 3 * LEGIO_POINT / 2 : LEGIO_POINT);
}

static inline int
legio_board_distance (const LegioBoard *board, int from, int to)
{
  const int across = ABS (board->cells[to].x - board->cells[from].x);
  const int down = ABS (board->cells[to].y - board->cells[from].y);

  if (legio_board_is_hex (board))
    return (int) LEGIO_POINT * (down / 3 + MAX (0, across - down / 3) / 2);
  return (int) LEGIO_POINT * (2 * MAX (across, down) + MIN (across, down)) / 4;
}

/* The facing from one cell to its neighbour, or LEGIO_NO_FACING if they are not neighbours. */
int legio_board_direction (const LegioBoard *board, int from, int to);

/* Clockwise from the facing, and from −180° to 180°. */
int legio_board_bearing (const LegioBoard *board, int from, int facing, int to);
LegioApproach legio_board_approach (const LegioBoard *board, int from, int facing, int to);

/* Faces that side's edge of the table. Of the two such facings on hexes, it is the one that leans
 * to the middle. */
int legio_board_face_edge (const LegioBoard *board, int cell, LegioSide edge);

/* 0 for a cell on that side's edge. */
int legio_board_rows_from_edge (const LegioBoard *board, int cell, LegioSide edge);

/* By the compass, such as "NE", in every language. */
const char *legio_board_facing_name (const LegioBoard *board, int facing);

/* Such as "H12". It lasts to the end of the enclosing block. */
#define legio_board_cell_name(board, cell)                                                         \
  legio_cell_name (legio_grid_cell (&(board)->grid, (cell)))

/* Both take any letter case, and give LEGIO_NO_FACING or LEGIO_NO_CELL for anything else. */
int legio_board_parse_facing (const LegioBoard *board, const char *name);
int legio_board_parse_cell (const LegioBoard *board, const char *name);

/* SPDX-License-Identifier: MIT */

/* The geometry of squares and hexes. It is all in whole numbers, so that a seed gives the same
 * table on every machine. */

#pragma once

#include "core/rules/terrain.h"

/* The width of a cell, in the units of a LegioFixedVector. */
#define LEGIO_CELL_WIDTH 1000
#define LEGIO_HEX_ROW_PITCH 866

#define LEGIO_CELL_NAME_SIZE 16

/* Counted from 0 at the top left. One that is off the table is still a cell. */
typedef struct {
  int column;
  int row;
} LegioCell;

/* A position from the table's top left corner, or an offset, in fixed point: thousandths of a
 * cell's width. */
typedef struct {
  int x;
  int y;
} LegioFixedVector;

/* "square" and "hex", by LegioGridShape, and then NULL. */
extern const char *const legio_grid_shape_ids[];

static inline gboolean
legio_cell_equal (LegioCell a, LegioCell b)
{
  return a.column == b.column && a.row == b.row;
}

static inline int
legio_grid_n_directions (const LegioGrid *grid)
{
  return grid->shape == LEGIO_GRID_HEX ? 6 : 4;
}

/* How many cells lie between this one and the nearest edge; less than 0 off the table. */
static inline int
legio_grid_margin (const LegioGrid *grid, LegioCell cell)
{
  const int across = MIN (cell.column, grid->columns - 1 - cell.column);
  const int down = MIN (cell.row, grid->rows - 1 - cell.row);

  return MIN (across, down);
}

static inline gboolean
legio_grid_contains (const LegioGrid *grid, LegioCell cell)
{
  return legio_grid_margin (grid, cell) >= 0;
}

/* Cells are numbered from 0 in reading order. */
static inline int
legio_grid_index (const LegioGrid *grid, LegioCell cell)
{
  return cell.row * grid->columns + cell.column;
}

static inline LegioCell
legio_grid_cell (const LegioGrid *grid, int index)
{
  return (LegioCell){ index % grid->columns, index / grid->columns };
}

static inline int
legio_grid_count (const LegioGrid *grid)
{
  return grid->columns * grid->rows;
}

/* Directions are numbered clockwise from 0, which faces right. */
LegioCell legio_grid_neighbour (const LegioGrid *grid, LegioCell cell, int direction);

/* The direction from `from` to `to`, or -1 if they are not neighbours. */
int legio_grid_direction_towards (const LegioGrid *grid, LegioCell from, LegioCell to);

/* Facings are numbered clockwise from 0, which is east. On squares they include the diagonals. */
static inline int
legio_grid_n_facings (const LegioGrid *grid)
{
  return grid->shape == LEGIO_GRID_HEX ? 6 : 8;
}

/* By the compass, such as "NE", in every language: by facing, and then NULL. */
const char *const *legio_grid_facing_names (const LegioGrid *grid);

/* Faces the top edge, or the bottom. Of the two such facings on hexes, it is the one that leans to
 * the middle. */
int legio_grid_face_edge (const LegioGrid *grid, LegioCell cell, gboolean top);

/* For sorting LegioCell into reading order. */
int legio_cell_compare (gconstpointer a, gconstpointer b);

/* Translates `cell` by the offset from `from` to `to`. */
LegioCell legio_grid_slide (const LegioGrid *grid, LegioCell cell, LegioCell from, LegioCell to);

/* Rotates `cell` clockwise about `pivot`, by 90° on squares and 60° on hexes. */
LegioCell legio_grid_turn (const LegioGrid *grid, LegioCell cell, LegioCell pivot);

LegioFixedVector legio_grid_centre (const LegioGrid *grid, LegioCell cell);

/* The table's bottom right corner. */
LegioFixedVector legio_grid_extent (const LegioGrid *grid);

/* The cell of the table that is nearest to the position. */
LegioCell legio_grid_cell_at (const LegioGrid *grid, LegioFixedVector position);

gint64 legio_distance_squared (LegioFixedVector a, LegioFixedVector b);

/* Every LegioCell of the table, nearest first. */
GArray *legio_grid_cells_around (const LegioGrid *grid, LegioCell cell);

/* "C" and "C4", as players read them. Each lasts to the end of the enclosing block. */
#define legio_column_name(column) legio_column_print ((char[LEGIO_CELL_NAME_SIZE]){ 0 }, (column))
#define legio_cell_name(cell) legio_cell_print ((char[LEGIO_CELL_NAME_SIZE]){ 0 }, (cell))
const char *legio_column_print (char buffer[LEGIO_CELL_NAME_SIZE], int column);
const char *legio_cell_print (char buffer[LEGIO_CELL_NAME_SIZE], LegioCell cell);

/* Takes such a name in any letter case. Returns FALSE if the table has no such cell. */
gboolean legio_grid_parse_cell (const LegioGrid *grid, const char *name, LegioCell *cell);

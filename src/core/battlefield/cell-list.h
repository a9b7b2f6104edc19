/* SPDX-License-Identifier: MIT */

/* Lists of cells: as the player names them, and as a stroke of the mouse passes through them. Each
 * is a GArray of LegioCell. */

#pragma once

#include "core/battlefield/grid.h"

GArray *legio_cells_new (void);

/* Appends the rectangle that has these opposite corners, in reading order. */
void legio_cells_add_rectangle (GArray *cells, LegioCell corner, LegioCell opposite);

/* Appends the cell, and before it the straightest line of neighbours from the list's last. Both
 * must be on the table. */
void legio_cells_add_line (GArray *cells, const LegioGrid *grid, LegioCell to);

/* Fails for a cell that is off the table. */
gboolean legio_cells_check (const GArray *cells, const LegioGrid *grid, GError **error);

/* Reads names such as "C4, D5" and rectangles such as "A1:F3". Fails if there are none. */
GArray *legio_cells_parse (const char *text, const LegioGrid *grid, GError **error);

typedef struct {
  LegioCell corner; /* the top left */
  LegioCell opposite;
} LegioCellBlock;

/* Of LegioCellBlock: rectangles that cover just these cells, which must be in reading order. */
GArray *legio_cells_list_blocks (const GArray *cells);

/* Those rectangles, as legio_cells_parse() reads them. */
char *legio_cells_describe (const GArray *cells);

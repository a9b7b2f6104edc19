/* SPDX-License-Identifier: MIT */

/* The real table that a battle is laid out on, and lengths on it. The rules count in cells, and a
 * player whose table has no grid measures them. */

#pragma once

#include "core/battlefield/grid.h"

/* The limits of a table of the player's own, in cells. */
#define LEGIO_MIN_TABLE_CELLS 8
#define LEGIO_MAX_TABLE_COLUMNS 96
#define LEGIO_MAX_TABLE_ROWS 72

/* No length is more, in either unit. */
#define LEGIO_MAX_LENGTH (10000 * LEGIO_POINT)

typedef enum {
  LEGIO_INCHES,
  LEGIO_CENTIMETRES,
  LEGIO_N_LENGTH_UNITS,
} LegioLengthUnit;

/* "in" and "cm", by LegioLengthUnit, and then NULL. */
extern const char *const legio_length_unit_ids[];

/* Lengths are in hundredths of `unit`. All are 0 if the size is not known. */
typedef struct {
  LegioLengthUnit unit;
  LegioPoints width; /* from west to east */
  LegioPoints depth;
  LegioPoints cell;  /* from the middle of one cell to the middle of the next */
  gboolean gridless; /* no cells are marked on it, so distances are given as lengths */
} LegioTableSize;

/* The rule set's own table, in inches, divided into the grid's columns. */
LegioTableSize legio_table_size_usual (const LegioTerrain *terrain, const LegioGrid *grid);

gboolean legio_table_size_equal (const LegioTableSize *a, const LegioTableSize *b);

/* Whether it measures as the rule set's own table does, marked with a grid or not. */
gboolean legio_table_size_is_usual (const LegioTableSize *size, const LegioTerrain *terrain,
                                    LegioGridShape shape);

/* As many whole cells as the table holds. Fails if those are too few or too many. */
gboolean legio_table_size_find_grid (const LegioTableSize *size, const LegioTerrain *terrain,
                                     LegioGridShape shape, LegioGrid *grid, GError **error);

/* Whether those are this grid's. A battle's need not be, if its file or its rules were changed. */
gboolean legio_table_size_gives_grid (const LegioTableSize *size, const LegioTerrain *terrain,
                                      const LegioGrid *grid);

/* The largest cell, in whole quarters of the unit, with which the table holds this grid. May be 0.
 */
LegioPoints legio_table_size_fit_cell (const LegioTableSize *size, const LegioGrid *grid);

/* Such as "12 in" or "7.5 cm". */
char *legio_length_describe (LegioLengthUnit unit, LegioPoints length);

/* A distance in cells as a length. Both are in hundredths, as the rules' figures are. */
LegioPoints legio_table_size_measure (const LegioTableSize *size, LegioPoints cells);

/* The same in words: 4 * LEGIO_POINT cells of 3 inches are "12 in". */
char *legio_table_size_describe_distance (const LegioTableSize *size, LegioPoints cells);

/* Such as "120 × 90 cm". */
char *legio_table_size_describe (const LegioTableSize *size);

/* Such as "120 × 90 cm, cells of 5 cm". */
char *legio_table_size_describe_fully (const LegioTableSize *size);

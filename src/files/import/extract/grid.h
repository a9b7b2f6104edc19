/* SPDX-License-Identifier: MIT */

/* The cells of a sheet or of an HTML table, which are written out as tab-separated lines. Only
 * cells with text take room. Rows and columns count from 0. */

#pragma once

#include "files/import/extract/extract.h"

/* What all the grids of one file share. The first failure stays, and stops all further work. */
typedef struct {
  const char *name;              /* what messages call the file */
  const LegioProgress *progress; /* may be NULL */
  gsize n_cells;
  gsize n_bytes;
  GError *error;
} LegioGridLimits;

/* FALSE once there is a failure, which a stop is too. */
gboolean legio_grid_limits_go_on (LegioGridLimits *limits);

typedef struct {
  guint row;
  guint column;
} LegioCellAddress;

typedef struct LegioCellGrid LegioCellGrid;

LegioCellGrid *legio_cell_grid_new (LegioGridLimits *limits);
void legio_cell_grid_free (LegioCellGrid *grid);

/* Runs of white space become one space, but for an indent. Returns FALSE if the text is blank or
 * past a limit. */
gboolean legio_cell_grid_set (LegioCellGrid *grid, LegioCellAddress address, const char *text);

/* A number, rounded to four decimals to drop the error of binary fractions. */
char *legio_cell_number_text (double number);

/* Merges a range into its first cell, which is set already. Whatever the others held is dropped. */
void legio_cell_grid_merge (LegioCellGrid *grid, LegioCellAddress first, LegioCellAddress last);

/* Copies a row into those below it, to make `n_rows` in all. An empty one costs nothing. */
void legio_cell_grid_repeat_row (LegioCellGrid *grid, guint row, guint n_rows);

/* The row's cells are set already. */
void legio_cell_grid_hide_row (LegioCellGrid *grid, guint row);
void legio_cell_grid_hide_columns (LegioCellGrid *grid, guint first, guint n_columns);

/* The cell has a formula, but the file does not hold its result. */
void legio_cell_grid_note_formula (LegioCellGrid *grid, LegioCellAddress address);

/* Appends a line for each row, less any empty columns at the left. Returns whether any line has
 * several columns. */
gboolean legio_cell_grid_write (const LegioCellGrid *grid, GString *out);

/* Adds the grid as a workbook's sheet, with warnings of its hidden columns and missing results. */
void legio_cell_grid_add_as_sheet (const LegioCellGrid *grid, GPtrArray *extracts, const char *name,
                                   gboolean hidden);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioCellGrid, legio_cell_grid_free)

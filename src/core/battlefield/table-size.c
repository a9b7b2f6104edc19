/* SPDX-License-Identifier: MIT */

#include "core/battlefield/table-size.h"

#include <glib/gi18n.h>

/* A table that is too small even for cells of this size was probably meant in feet or metres. */
#define SMALLEST_LIKELY_CELL (LEGIO_POINT * 3 / 2)

const char *const legio_length_unit_ids[] = { "in", "cm", NULL };

static LegioPoints
divide_to_nearest (LegioPoints dividend, LegioPoints divisor)
{
  return (dividend + (dividend < 0 ? -divisor : divisor) / 2) / divisor;
}

LegioTableSize
legio_table_size_usual (const LegioTerrain *terrain, const LegioGrid *grid)
{
  const LegioPoints width = terrain->width * LEGIO_POINT;

  return (LegioTableSize){ LEGIO_INCHES, width, terrain->depth * LEGIO_POINT,
                           divide_to_nearest (width, MAX (grid->columns, 1)) };
}

gboolean
legio_table_size_equal (const LegioTableSize *a, const LegioTableSize *b)
{
  return a->unit == b->unit && a->width == b->width && a->depth == b->depth && a->cell == b->cell &&
         a->gridless == b->gridless;
}

gboolean
legio_table_size_is_usual (const LegioTableSize *size, const LegioTerrain *terrain,
                           LegioGridShape shape)
{
  LegioTableSize usual = legio_table_size_usual (terrain, &terrain->grids[shape]);

  usual.gridless = size->gridless;
  return legio_table_size_equal (size, &usual);
}

static LegioPoints
row_pitch (LegioGridShape shape)
{
  return shape == LEGIO_GRID_HEX ? LEGIO_HEX_ROW_PITCH : LEGIO_CELL_WIDTH;
}

LegioPoints
legio_table_size_fit_cell (const LegioTableSize *size, const LegioGrid *grid)
{
  const LegioPoints quarter = LEGIO_POINT / 4;
  const LegioPoints across = size->width / grid->columns;
  const LegioPoints down = size->depth * LEGIO_CELL_WIDTH / (grid->rows * row_pitch (grid->shape));

  return MIN (across, down) / quarter * quarter;
}

static gboolean
refuse_grid (const LegioTableSize *size, LegioGridShape shape, LegioPoints columns,
             LegioPoints rows, GError **error)
{
  const LegioPoints fitting = legio_table_size_fit_cell (
      size, &(LegioGrid){ shape, LEGIO_MIN_TABLE_CELLS, LEGIO_MIN_TABLE_CELLS });
  g_autofree char *table = legio_table_size_describe (size);
  g_autofree char *cell = legio_length_describe (size->unit, size->cell);
  g_autofree char *largest = legio_length_describe (size->unit, fitting);

  if (MIN (columns, rows) < LEGIO_MIN_TABLE_CELLS && fitting >= SMALLEST_LIKELY_CELL)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("A table of %s holds %d × %d cells of %s, and a battle needs at least %d × %d. "
                    "Use cells of %s or less."),
                 table, (int) columns, (int) rows, cell, LEGIO_MIN_TABLE_CELLS,
                 LEGIO_MIN_TABLE_CELLS, largest);
  else if (MIN (columns, rows) < LEGIO_MIN_TABLE_CELLS)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("A table of %s holds %d × %d cells of %s, and a battle needs at least %d × %d. "
                    "Use smaller cells, or give the size with its unit, as in 6x4ft."),
                 table, (int) columns, (int) rows, cell, LEGIO_MIN_TABLE_CELLS,
                 LEGIO_MIN_TABLE_CELLS);
  else
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("A table of %s holds %d × %d cells of %s, and a battle has at most %d × %d. "
                    "Use larger cells, or a part of the table."),
                 table, (int) columns, (int) rows, cell, LEGIO_MAX_TABLE_COLUMNS,
                 LEGIO_MAX_TABLE_ROWS);
  return FALSE;
}

gboolean
legio_table_size_find_grid (const LegioTableSize *size, const LegioTerrain *terrain,
                            LegioGridShape shape, LegioGrid *grid, GError **error)
{
  const LegioPoints cell = MAX (size->cell, 1);
  const LegioPoints columns = size->width / cell;
  const LegioPoints rows = size->depth * LEGIO_CELL_WIDTH / (cell * row_pitch (shape));

  if (legio_table_size_is_usual (size, terrain, shape))
    *grid = terrain->grids[shape];
  else if (MIN (columns, rows) < LEGIO_MIN_TABLE_CELLS || columns > LEGIO_MAX_TABLE_COLUMNS ||
           rows > LEGIO_MAX_TABLE_ROWS)
    return refuse_grid (size, shape, columns, rows, error);
  else
    *grid = (LegioGrid){ shape, (int) columns, (int) rows };
  return TRUE;
}

gboolean
legio_table_size_gives_grid (const LegioTableSize *size, const LegioTerrain *terrain,
                             const LegioGrid *grid)
{
  LegioGrid held = { 0 };

  return legio_table_size_find_grid (size, terrain, grid->shape, &held, NULL) &&
         held.columns == grid->columns && held.rows == grid->rows;
}

char *
legio_length_describe (LegioLengthUnit unit, LegioPoints length)
{
  if (unit == LEGIO_CENTIMETRES)
    /* Translators: a length in centimetres. */
    return g_strdup_printf (_ ("%s cm"), legio_points_local (length));
  /* Translators: a length in inches. */
  return g_strdup_printf (_ ("%s in"), legio_points_local (length));
}

LegioPoints
legio_table_size_measure (const LegioTableSize *size, LegioPoints cells)
{
  return divide_to_nearest (cells * size->cell, LEGIO_POINT);
}

char *
legio_table_size_describe_distance (const LegioTableSize *size, LegioPoints cells)
{
  return legio_length_describe (size->unit, legio_table_size_measure (size, cells));
}

char *
legio_table_size_describe (const LegioTableSize *size)
{
  g_autofree char *depth = legio_length_describe (size->unit, size->depth);

  return g_strdup_printf ("%s × %s", legio_points_local (size->width), depth);
}

char *
legio_table_size_describe_fully (const LegioTableSize *size)
{
  g_autofree char *table = legio_table_size_describe (size);
  g_autofree char *cell = legio_length_describe (size->unit, size->cell);

  if (size->gridless)
    /* Translators: a table's size, such as "48 × 36 in", and a length. */
    return g_strdup_printf (_ ("%s, no grid, %s to a cell"), table, cell);
  /* Translators: a table's size, such as "48 × 36 in", and a length. */
  return g_strdup_printf (_ ("%s, cells of %s"), table, cell);
}

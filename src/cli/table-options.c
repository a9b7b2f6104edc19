/* SPDX-License-Identifier: MIT */

#include "cli/table-options.h"

#include "core/battlefield/typed-size.h"

gboolean
legio_table_options_read (const LegioTableOptions *typed, const LegioTerrain *terrain,
                          const LegioTableSize *before, LegioTableSize *size, GError **error)
{
  g_autofree char *old_size = before != NULL ? legio_table_size_write (before) : NULL;
  g_autofree char *old_cell = before != NULL ? legio_table_size_write_cell (before) : NULL;

  return legio_table_size_parse (typed->size != NULL ? typed->size : old_size,
                                 typed->cell != NULL ? typed->cell : old_cell, terrain, size,
                                 error);
}

gboolean
legio_table_options_read_for_series (const LegioTableOptions *typed, const LegioTerrain *terrain,
                                     LegioTableSize *size, GError **error)
{
  gboolean sound;

  *size = (LegioTableSize){ 0 };
  if (!legio_table_options_are_given (typed))
    return TRUE;

  sound = legio_table_options_read (typed, terrain, NULL, size, error);
  for (LegioGridShape shape = 0; sound && shape < LEGIO_N_GRID_SHAPES; shape++)
    sound = legio_table_size_find_grid (size, terrain, shape, &(LegioGrid){ 0 }, error);
  return sound;
}

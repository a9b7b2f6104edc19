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

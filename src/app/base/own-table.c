/* SPDX-License-Identifier: MIT */

#include "app/base/own-table.h"

#include "app/base/settings.h"
#include "core/battlefield/typed-size.h"

gboolean
legio_own_table_get (const LegioTerrain *terrain, LegioTableSize *size)
{
  g_autofree char *sides = NULL;
  g_autofree char *cell = NULL;
  gboolean gridless;
  LegioGrid grid;

  g_settings_get (legio_settings (), "table", "(ssb)", &sides, &cell, &gridless);
  if (*sides != '\0' && legio_table_size_parse (sides, cell, terrain, size, NULL) &&
      legio_table_size_find_grid (size, terrain, LEGIO_GRID_SQUARE, &grid, NULL))
    {
      size->gridless = gridless;
      return TRUE;
    }
  *size = (LegioTableSize){ 0 };
  return FALSE;
}

void
legio_own_table_set (const LegioTableSize *size)
{
  g_autofree char *sides = size != NULL ? legio_table_size_write (size) : NULL;
  g_autofree char *cell = size != NULL ? legio_table_size_write_cell (size) : NULL;

  if (size != NULL)
    g_settings_set (legio_settings (), "table", "(ssb)", sides, cell, size->gridless);
  else
    g_settings_reset (legio_settings (), "table");
}

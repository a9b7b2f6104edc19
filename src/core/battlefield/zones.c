/* SPDX-License-Identifier: MIT */

#include "core/battlefield/zones.h"

#include <stdlib.h>

int
legio_battle_count_deployment_rows (const LegioBattle *battle)
{
  return MIN ((int) battle->terrain->deployment_rows, battle->grid.rows / 2);
}

gboolean
legio_battle_zone_contains (const LegioBattle *battle, LegioSide side, LegioCell cell)
{
  const GArray *zone = battle->scenario.zones[side];
  const int from_edge = side == LEGIO_SIDE_NORTH ? cell.row : battle->grid.rows - 1 - cell.row;

  if (zone->len == 0)
    return legio_grid_contains (&battle->grid, cell) &&
           from_edge < legio_battle_count_deployment_rows (battle);
  return bsearch (&cell, zone->data, zone->len, sizeof cell, legio_cell_compare) != NULL;
}

GArray *
legio_battle_list_zone (const LegioBattle *battle, LegioSide side)
{
  GArray *cells = g_array_new (FALSE, FALSE, sizeof (LegioCell));

  for (int i = 0; i < legio_grid_count (&battle->grid); i++)
    {
      const LegioCell cell = legio_grid_cell (&battle->grid, i);

      if (legio_battle_zone_contains (battle, side, cell))
        g_array_append_val (cells, cell);
    }
  return cells;
}

gboolean
legio_battle_zones_are_apart (const LegioBattle *battle, LegioCell *shared)
{
  for (int i = 0; i < legio_grid_count (&battle->grid); i++)
    {
      *shared = legio_grid_cell (&battle->grid, i);
      if (legio_battle_zone_contains (battle, LEGIO_SIDE_SOUTH, *shared) &&
          legio_battle_zone_contains (battle, LEGIO_SIDE_NORTH, *shared))
        return FALSE;
    }
  return TRUE;
}

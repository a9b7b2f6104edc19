/* SPDX-License-Identifier: MIT */

#include "core/battlefield/keeping.h"

#include "core/battlefield/counter-matching.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/zones.h"

static void
keep_part (LegioBattle *battle, const LegioPiece *part)
{
  if (part->n_cells > 0 && battle->pieces->len < LEGIO_MAX_PIECES &&
      legio_piece_is_unbroken (part, &battle->grid) && legio_battle_has_room (battle, part, NULL))
    legio_battle_put_by_hand (battle, battle->pieces->len, part);
}

/* Keeps what is on the table. A path that leaves it and comes back becomes two. */
static void
keep_piece (LegioBattle *battle, const LegioPiece *piece)
{
  LegioPiece part = { piece->kind,
                      .drawn = piece->drawn || !legio_piece_is_on_table (piece, &battle->grid) };

  for (guint i = 0; i < piece->n_cells; i++)
    if (legio_grid_contains (&battle->grid, piece->cells[i]))
      part.cells[part.n_cells++] = piece->cells[i];
    else if (legio_terrain_kind_is_path (piece->kind))
      {
        keep_part (battle, &part);
        part.n_cells = 0;
      }
  keep_part (battle, &part);
}

/* Where one end of the path left the old table to the east or south, runs it straight on to the
 * new edge, if nothing is in the way. */
static void
extend_to_edge (const LegioBattle *battle, LegioPiece *path, int end, const LegioGrid *old)
{
  LegioCell tip = legio_piece_end (path, end, 0);
  const gboolean south = tip.row == old->rows - 1;
  const gboolean east = tip.column == old->columns - 1;
  LegioPiece longer = { path->kind, path->section, .drawn = TRUE };

  if ((!south && !east) || legio_grid_margin (&battle->grid, tip) == 0)
    return;

  for (; longer.n_cells < path->n_cells; longer.n_cells++)
    longer.cells[longer.n_cells] = legio_piece_end (path, 1 - end, longer.n_cells);
  while (legio_grid_margin (&battle->grid, tip) > 0 && longer.n_cells < LEGIO_MAX_PIECE_CELLS)
    {
      tip = (LegioCell){ tip.column + !south, tip.row + south };
      longer.cells[longer.n_cells++] = tip;
    }
  if (legio_battle_has_room (battle, &longer, path))
    *path = longer;
}

void
legio_battle_keep_pieces (LegioBattle *battle, const LegioBattle *before)
{
  LEGIO_FOREACH (const LegioPiece, piece, before->pieces)
    if (piece->roll == LEGIO_BY_HAND && !piece->kind->unknown)
      keep_piece (battle, piece);

  /* Extending leaves the new end last, so the first end goes last. */
  LEGIO_FOREACH (LegioPiece, piece, battle->pieces)
    for (int end = 1; end >= 0 && legio_terrain_kind_is_path (piece->kind); end--)
      extend_to_edge (battle, piece, end, &before->grid);
}

gboolean
legio_piece_displaces_placed (const LegioPiece *piece, const LegioBattle *battle)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    for (guint unit = 0; unit < battle->deployments[side].counters->len; unit++)
      {
        const LegioDeployment *deployment = &battle->deployments[side];
        const LegioCounter *counter = legio_deployment_counter (deployment, unit);

        if (counter->by_hand && legio_piece_covers (piece, counter->cell) &&
            legio_terrain_excludes (piece->kind, deployment->roster, counter->row))
          return TRUE;
      }
  return FALSE;
}

/* A zone is cut off at a nearer edge, and if it reached the old edge runs on to a further one.
 * Zones that come to overlap on a smaller table both give way to the usual ones. */
static void
fit_zones (LegioBattle *battle, const LegioBattle *before)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      GArray *zone = battle->scenario.zones[side];
      const int n_cells = zone->len > 0 ? legio_grid_count (&battle->grid) : 0;

      g_array_set_size (zone, 0);
      for (int i = 0; i < n_cells; i++)
        {
          const LegioCell cell = legio_grid_cell (&battle->grid, i);
          const LegioCell nearest = { MIN (cell.column, before->grid.columns - 1),
                                      MIN (cell.row, before->grid.rows - 1) };

          if (legio_battle_zone_contains (before, side, nearest))
            g_array_append_val (zone, cell);
        }
    }

  if (!legio_battle_zones_are_apart (battle, &(LegioCell){ 0 }))
    for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
      g_array_set_size (battle->scenario.zones[side], 0);
}

gboolean
legio_battle_keep_armies_as (LegioBattle *battle, const LegioBattle *before,
                             LegioRoster *const rosters[LEGIO_N_SIDES], GError **error)
{
  legio_battle_copy_scenario (battle, before);
  fit_zones (battle, before);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_battle_lift_counters (battle, side, TRUE);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      if (!legio_battle_set_roster (battle, side, rosters[side], error))
        return FALSE;
      if (rosters[side] != NULL)
        battle->deployments[side].source = g_strdup (before->deployments[side].source);
      legio_battle_keep_counters (battle, before, side);
    }
  return legio_battle_line_up (battle, LEGIO_SIDE_SOUTH, error) &&
         legio_battle_line_up (battle, LEGIO_SIDE_NORTH, error);
}

gboolean
legio_battle_keep_armies (LegioBattle *battle, const LegioBattle *before, GError **error)
{
  LegioRoster *const rosters[] = { before->deployments[LEGIO_SIDE_SOUTH].roster,
                                   before->deployments[LEGIO_SIDE_NORTH].roster };

  return legio_battle_keep_armies_as (battle, before, rosters, error);
}

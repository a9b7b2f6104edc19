/* SPDX-License-Identifier: MIT */

#include "core/battlefield/keeping.h"

#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/heirs.h"

void
legio_battle_keep_pieces (LegioBattle *battle, const LegioBattle *before)
{
  LEGIO_FOREACH (const LegioPiece, piece, before->pieces)
    if (piece->roll == LEGIO_BY_HAND && !piece->kind->unknown &&
        legio_piece_is_unbroken (piece, &battle->grid) &&
        legio_battle_has_room (battle, piece, NULL))
      {
        LegioPiece *kept = legio_battle_append_piece (battle, piece->kind, 0, LEGIO_BY_HAND);

        *kept = *piece;
        kept->section = legio_battle_section_at (battle, legio_piece_middle (piece));
      }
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

/* Zones that come to overlap on a smaller table both give way to the usual ones. */
static void
clip_zones (LegioBattle *battle)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      GArray *zone = battle->scenario.zones[side];

      for (guint i = zone->len; i-- > 0;)
        if (!legio_grid_contains (&battle->grid, g_array_index (zone, LegioCell, i)))
          g_array_remove_index (zone, i);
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
  clip_zones (battle);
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

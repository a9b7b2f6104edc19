/* SPDX-License-Identifier: MIT */

#include "core/battlefield/other-rules.h"

#include "core/battlefield/keeping.h"
#include "core/battlefield/random-terrain.h"
#include "core/battlefield/roll-digest.h"

static gboolean
knows_troops (const LegioRoster *roster)
{
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (!row->unit->known)
      return FALSE;
  return TRUE;
}

static void
copy_terrain (LegioBattle *moved, const LegioBattle *battle)
{
  const LegioTerrainType *type =
      legio_terrain_require_type (moved->terrain, battle->type->id, NULL);

  moved->type = type != NULL ? type : legio_terrain_type_empty ();
  moved->n_sections = battle->n_sections;
  for (guint i = 0; i < battle->n_sections; i++)
    {
      moved->sections[i] = battle->sections[i];
      if (type == NULL)
        moved->sections[i].roll = LEGIO_BY_HAND;
    }

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    {
      LegioPiece copy = *piece;

      copy.kind = legio_terrain_require_kind (moved->terrain, piece->kind->id, NULL);
      copy.roll = type != NULL ? piece->roll : LEGIO_BY_HAND;
      if (copy.kind != NULL && legio_piece_is_unbroken (&copy, &moved->grid) &&
          legio_battle_has_room (moved, &copy, NULL))
        *legio_battle_append_piece (moved, copy.kind, 0, 0) = copy;
    }
}

LegioBattle *
legio_battle_copy_with_rules (const LegioBattle *battle, const LegioRules *rules,
                              const LegioTerrain *terrain,
                              LegioRoster *const rosters[LEGIO_N_SIDES], GError **error)
{
  g_autoptr (LegioBattle) moved = legio_battle_new (rules, terrain);
  g_autofree char *digest = battle->matches_seed ? legio_battle_digest_roll (battle) : NULL;
  LegioRoster *known[LEGIO_N_SIDES];

  moved->seed = battle->seed;
  moved->grid = battle->grid;
  copy_terrain (moved, battle);
  legio_battle_assign_size (moved, battle->size.width > 0 ? &battle->size : NULL);
  legio_battle_check_seed (moved, digest);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    known[side] = rosters[side] != NULL && knows_troops (rosters[side]) ? rosters[side] : NULL;
  return legio_battle_keep_armies_as (moved, battle, known, error) ? g_steal_pointer (&moved)
                                                                   : NULL;
}

/* SPDX-License-Identifier: MIT */

#include "core/playtest/pairing.h"

#include "core/battlefield/deploy.h"
#include "core/battlefield/random-terrain.h"
#include "core/game/account.h"
#include "core/game/playable.h"
#include "core/game/players/players.h"
#include "core/game/seeded-dice.h"

LegioSide
legio_pairing_side (guint32 seed)
{
  return seed % LEGIO_N_SIDES;
}

guint
legio_pairing_terrain_type (const LegioTerrain *terrain, guint32 seed)
{
  return seed / LEGIO_N_SIDES / LEGIO_N_GRID_SHAPES % terrain->types->len;
}

LegioGridShape
legio_pairing_grid_shape (guint32 seed)
{
  return seed / LEGIO_N_SIDES % LEGIO_N_GRID_SHAPES;
}

guint
legio_pairing_count_rotation (const LegioTerrain *terrain)
{
  return LEGIO_N_SIDES * LEGIO_N_GRID_SHAPES * terrain->types->len;
}

LegioBattle *
legio_pairing_set_up (const LegioPairing *pairing, guint32 seed, GError **error)
{
  const LegioTerrainType *type =
      pairing->terrain->types->pdata[legio_pairing_terrain_type (pairing->terrain, seed)];
  const LegioTableRoll roll = { type, legio_pairing_grid_shape (seed), seed,
                                pairing->size.width > 0 ? &pairing->size : NULL };
  g_autoptr (LegioBattle) battle =
      legio_battle_roll_table (pairing->roster->rules, pairing->terrain, &roll, error);

  for (LegioSide side = 0; side < LEGIO_N_SIDES && battle != NULL; side++)
    {
      g_autoptr (LegioBattle) before = battle;

      battle = legio_battle_deploy (
          before, side, side == legio_pairing_side (seed) ? pairing->roster : pairing->opponent,
          error);
    }
  return g_steal_pointer (&battle);
}

static gboolean
play_out (LegioPosition *position, const LegioPlayer *const players[LEGIO_N_SIDES], guint32 seed,
          GArray *events, GError **error)
{
  LegioSeededDice dice = { seed };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);
  gpointer memories[LEGIO_N_SIDES] = { NULL };
  gboolean sound = TRUE;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (players[side]->new_memory != NULL)
      memories[side] = players[side]->new_memory (position->setup);

  while (sound && position->awaiting != LEGIO_AWAIT_NOTHING)
    {
      const LegioOrder order =
          players[position->asked]->decide (memories[position->asked], position);

      sound = legio_position_apply (position, &order, &cup, events, error);
    }

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (memories[side] != NULL)
      players[side]->free_memory (memories[side]);
  return sound;
}

static void
add_accounts (const LegioPosition *position, const GArray *events, LegioSide side,
              LegioRowAccount *rows)
{
  const LegioSetup *setup = position->setup;
  const LegioRoster *roster = setup->battle->deployments[side].roster;
  g_autoptr (GArray) accounts = legio_position_list_accounts (position, events);
  const LegioAccount *account = &g_array_index (accounts, LegioAccount, setup->first_units[side]);

  for (guint row = 0; row < roster->rows->len; row++)
    for (guint i = 0; i < legio_roster_row (roster, row)->count; i++, account++)
      {
        rows[row].destroyed += account->points_destroyed;
        rows[row].lost += account->points_lost;
      }
}

/* `rows` may be NULL. */
static gboolean
play_battle (const LegioPairing *pairing, const LegioBattle *battle, guint32 seed,
             LegioResults *results, LegioRowAccount *rows, GError **error)
{
  const LegioSide side = legio_pairing_side (seed);
  const LegioPlayer *players[LEGIO_N_SIDES];
  g_autoptr (LegioSetup) setup = legio_setup_new (battle, NULL, error);
  g_autoptr (LegioPosition) position = NULL;
  g_autoptr (GArray) events = rows != NULL ? g_array_new (FALSE, FALSE, sizeof (LegioEvent)) : NULL;

  if (setup == NULL || !legio_setup_check_figures (setup, error))
    return FALSE;

  players[side] = pairing->player;
  players[legio_side_other (side)] = pairing->opponent_player;
  position = legio_position_new (setup, error);
  if (position == NULL || !play_out (position, players, seed, events, error))
    return FALSE;

  if (rows != NULL)
    add_accounts (position, events, side, rows);
  if (position->drawn)
    results->drawn++;
  else if (position->winner == side)
    results->won++;
  else
    results->lost++;
  return TRUE;
}

gboolean
legio_pairing_play_battle (const LegioPairing *pairing, const LegioBattle *battle, guint32 seed,
                           LegioResults *results, GError **error)
{
  return play_battle (pairing, battle, seed, results, NULL, error);
}

gboolean
legio_pairing_play (gconstpointer pairing, guint32 seed, LegioResults *results, GError **error)
{
  return legio_pairing_play_with_accounts (pairing, seed, results, NULL, error);
}

gboolean
legio_pairing_play_with_accounts (const LegioPairing *pairing, guint32 seed, LegioResults *results,
                                  LegioRowAccount *rows, GError **error)
{
  g_autoptr (LegioBattle) battle = legio_pairing_set_up (pairing, seed, error);

  return battle != NULL && play_battle (pairing, battle, seed, results, rows, error);
}

LegioGame *
legio_pairing_record (const LegioPairing *pairing, guint32 seed, const LegioProgress *progress,
                      GError **error)
{
  const LegioSide side = legio_pairing_side (seed);
  g_autoptr (LegioBattle) battle = legio_pairing_set_up (pairing, seed, error);
  g_autoptr (LegioGame) game = NULL;
  LegioSeating seating = { 0 };

  if (battle == NULL)
    return NULL;

  g_strlcpy (seating.players[side], pairing->player->id, sizeof seating.players[0]);
  g_strlcpy (seating.players[legio_side_other (side)], pairing->opponent_player->id,
             sizeof seating.players[0]);
  game = legio_game_new (battle, NULL, &seating, seed, error);
  return game != NULL ? legio_game_play_programs (game, progress, error) : NULL;
}

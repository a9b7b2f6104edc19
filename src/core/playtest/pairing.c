/* SPDX-License-Identifier: MIT */

#include "core/playtest/pairing.h"

#include "core/battlefield/deploy.h"
#include "core/battlefield/random-terrain.h"
#include "core/game/play.h"
#include "core/game/playable.h"
#include "core/game/seeded-dice.h"

LegioSide
legio_pairing_side (guint32 seed)
{
  return seed % LEGIO_N_SIDES;
}

LegioBattle *
legio_pairing_set_up (const LegioPairing *pairing, guint32 seed, GError **error)
{
  const GPtrArray *types = pairing->terrain->types;
  const guint32 table = seed / LEGIO_N_SIDES;
  g_autoptr (LegioBattle) battle =
      legio_battle_roll (pairing->roster->rules, pairing->terrain,
                         types->pdata[table / LEGIO_N_GRID_SHAPES % types->len],
                         table % LEGIO_N_GRID_SHAPES, seed, error);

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
          GError **error)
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

      sound = legio_position_apply (position, &order, &cup, NULL, error);
    }

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (memories[side] != NULL)
      players[side]->free_memory (memories[side]);
  return sound;
}

gboolean
legio_pairing_play_battle (const LegioPairing *pairing, const LegioBattle *battle, guint32 seed,
                           LegioResults *results, GError **error)
{
  const LegioSide side = legio_pairing_side (seed);
  const LegioPlayer *players[LEGIO_N_SIDES];
  g_autoptr (LegioSetup) setup = legio_setup_new (battle, NULL, error);
  g_autoptr (LegioPosition) position = NULL;

  if (setup == NULL || !legio_setup_check_figures (setup, error))
    return FALSE;

  players[side] = pairing->player;
  players[legio_side_other (side)] = pairing->opponent_player;
  position = legio_position_new (setup, error);
  if (position == NULL || !play_out (position, players, seed, error))
    return FALSE;

  if (position->drawn)
    results->drawn++;
  else if (position->winner == side)
    results->won++;
  else
    results->lost++;
  return TRUE;
}

gboolean
legio_pairing_play (gconstpointer pairing, guint32 seed, LegioResults *results, GError **error)
{
  g_autoptr (LegioBattle) battle = legio_pairing_set_up (pairing, seed, error);

  return battle != NULL && legio_pairing_play_battle (pairing, battle, seed, results, error);
}

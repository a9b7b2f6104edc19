/* SPDX-License-Identifier: MIT */

/* Two armies and their players, and the battle that each seed gives them. Seeds take the sides, the
 * grids and the types of terrain in rotation, so any run is as balanced as its length allows. */

#pragma once

#include "core/game/players/player.h"
#include "core/playtest/results.h"

typedef struct {
  const LegioRoster *roster; /* the one whose results are counted */
  const LegioRoster *opponent;
  const LegioPlayer *player;
  const LegioPlayer *opponent_player;
  const LegioTerrain *terrain;
} LegioPairing;

/* Where `roster` sits. */
LegioSide legio_pairing_side (guint32 seed);

LegioBattle *legio_pairing_set_up (const LegioPairing *pairing, guint32 seed, GError **error);

/* Plays a battle that legio_pairing_set_up() gave for that seed, with no record. */
gboolean legio_pairing_play_battle (const LegioPairing *pairing, const LegioBattle *battle,
                                    guint32 seed, LegioResults *results, GError **error);

/* A LegioBattleFunc, which does both. */
gboolean legio_pairing_play (gconstpointer pairing, guint32 seed, LegioResults *results,
                             GError **error);

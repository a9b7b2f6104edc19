/* SPDX-License-Identifier: MIT */

/* Two armies and their players, and the battle that each seed gives them. Seeds take the sides, the
 * grids and the types of terrain in rotation, so any run is as balanced as its length allows. */

#pragma once

#include "core/base/progress.h"
#include "core/game/game.h"
#include "core/game/players/player.h"
#include "core/playtest/results.h"

typedef struct {
  const LegioRoster *roster; /* the one whose results are counted */
  const LegioRoster *opponent;
  const LegioPlayer *player;
  const LegioPlayer *opponent_player;
  const LegioTerrain *terrain;
  LegioTableSize size; /* all 0 for the rule set's table */
} LegioPairing;

/* Where `roster` sits. */
LegioSide legio_pairing_side (guint32 seed);

/* An index of the terrain's types. */
guint legio_pairing_terrain_type (const LegioTerrain *terrain, guint32 seed);
LegioGridShape legio_pairing_grid_shape (guint32 seed);

/* After how many seeds the sides, grids and types of terrain come round again. */
guint legio_pairing_count_rotation (const LegioTerrain *terrain);

LegioBattle *legio_pairing_set_up (const LegioPairing *pairing, guint32 seed, GError **error);

/* Plays a battle that legio_pairing_set_up() gave for that seed, with no record. */
gboolean legio_pairing_play_battle (const LegioPairing *pairing, const LegioBattle *battle,
                                    guint32 seed, LegioResults *results, GError **error);

/* A LegioBattleFunc, which does both. */
gboolean legio_pairing_play (gconstpointer pairing, guint32 seed, LegioResults *results,
                             GError **error);

/* What the units of one row did. */
typedef struct {
  LegioPoints destroyed;
  LegioPoints lost;
} LegioRowAccount;

/* The same as legio_pairing_play(), and adds to `rows`, which has one for each row of `roster`. */
gboolean legio_pairing_play_with_accounts (const LegioPairing *pairing, guint32 seed,
                                           LegioResults *results, LegioRowAccount *rows,
                                           GError **error);

/* The same battle as a finished game, with every order and die. `progress` may be NULL. */
LegioGame *legio_pairing_record (const LegioPairing *pairing, guint32 seed,
                                 const LegioProgress *progress, GError **error);

/* SPDX-License-Identifier: MIT */

/* The players that Legio has, and letting them play. */

#pragma once

#include "core/base/progress.h"
#include "core/game/game.h"
#include "core/game/players/player.h"

/* Ends with NULL. The first is the default. */
extern const LegioPlayer *const legio_players[];

/* A NULL id gives the default, and a style's English name will do. The error lists the ids that
 * there are. */
const LegioPlayer *legio_player_require (const char *id, GError **error);

/* Whether the side that is asked has a player in its seat, and not a person. */
gboolean legio_game_awaits_program (const LegioGame *game);

/* Gives the orders of the sides whose seats name a player, until a person is asked or the game is
 * over. `progress` may be NULL. */
LegioGame *legio_game_play_programs (const LegioGame *game, const LegioProgress *progress,
                                     GError **error);

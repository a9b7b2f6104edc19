/* SPDX-License-Identifier: MIT */

/* A game's past as a player follows it: what is news, and where a replay stops. */

#pragma once

#include "core/game/game.h"

/* How many of their first orders two games share. */
guint legio_games_count_shared (const LegioGame *a, const LegioGame *b);

/* What has happened since the side that is asked last ended a phase, or NULL if nothing has. */
char *legio_game_describe_news (const LegioGame *game);

/* Of guint: the number of orders at the start, after each phase in which anything happened, and at
 * the end. The order that ends a move fights its melees too, so there is a stop before it. */
GArray *legio_game_list_stops (const LegioGame *game);

/* What happened between its last two stops, or NULL before the first order. */
char *legio_game_summarize_last_stretch (const LegioGame *game);

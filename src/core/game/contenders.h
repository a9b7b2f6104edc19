/* SPDX-License-Identifier: MIT */

/* The two armies of a game, on the screen or at a real table: what each must be to play, and what
 * it is called. */

#pragma once

#include "core/battlefield/battle.h"

#define LEGIO_MAX_GAME_UNITS 250 /* on a side */

/* Fails, saying why, unless it has few enough units, all known and priced, and one that fights. */
gboolean legio_roster_check_playable (const LegioRoster *roster, GError **error);

/* The roster's title, with its side if the enemy has the same. */
char *legio_roster_describe_as_side (const LegioRoster *roster, LegioSide side,
                                     const LegioRoster *enemy);

/* SPDX-License-Identifier: MIT */

/* Carries what the player placed by hand from one battle to the next's table.
 * Everything keeps its cell's name, or is left out. Each function changes the
 * battle that it is given first, and losses.h says what was left out. */

#pragma once

#include "core/battlefield/battle.h"

/* For a table that has its sections, and no pieces yet. */
void legio_battle_keep_pieces (LegioBattle *battle, const LegioBattle *before);

/* For a table with no armies: brings the scenario and both of them. Fails if one does not fit. */
gboolean legio_battle_keep_armies (LegioBattle *battle, const LegioBattle *before, GError **error);

/* The same with other rosters, of which either may be NULL. */
gboolean legio_battle_keep_armies_as (LegioBattle *battle, const LegioBattle *before,
                                      LegioRoster *const rosters[LEGIO_N_SIDES], GError **error);

/* SPDX-License-Identifier: MIT */

/* Carries what the player placed by hand from one battle's table to the next. Everything keeps its
 * cell's name, or is left out, and losses.h says what was. Each legio_battle_keep_ function changes
 * the battle that it is given first. */

#pragma once

#include "core/battlefield/battle.h"

/* For a table that has its sections, and no pieces yet. A piece is cut off at the table's edge, and
 * a road or stream that ran off a smaller table runs on to this one's edge. */
void legio_battle_keep_pieces (LegioBattle *battle, const LegioBattle *before);

/* Whether the piece lies under a counter that was placed by hand, and cannot stand on it. */
gboolean legio_piece_displaces_placed (const LegioPiece *piece, const LegioBattle *battle);

/* Brings the scenario and both armies, in place of any that it has. Fails if one does not fit. */
gboolean legio_battle_keep_armies (LegioBattle *battle, const LegioBattle *before, GError **error);

/* The same with other rosters, of which either may be NULL. */
gboolean legio_battle_keep_armies_as (LegioBattle *battle, const LegioBattle *before,
                                      LegioRoster *const rosters[LEGIO_N_SIDES], GError **error);

/* SPDX-License-Identifier: MIT */

/* Changing the terrain by hand. Each edit gives a new battle, or fails with the reason. A piece
 * that the player has touched is no longer a rolled one, and belongs to the section where it now
 * lies. Counters are moved off any cell that becomes impassable. */

#pragma once

#include "core/battlefield/battle.h"

/* The piece moved by the offset from `from` to `to`, but no further than the table's edge. */
LegioPiece legio_piece_slid (const LegioGrid *grid, const LegioPiece *piece, LegioCell from,
                             LegioCell to);

LegioBattle *legio_battle_move_piece (const LegioBattle *battle, guint index, LegioCell from,
                                      LegioCell to, GError **error);

/* Turns it clockwise, as far as it takes to find room nearby. */
LegioBattle *legio_battle_turn_piece (const LegioBattle *battle, guint index, GError **error);

/* The new piece is the last, and lies as near to the cell as there is room for. */
LegioBattle *legio_battle_add_piece (const LegioBattle *battle, const LegioTerrainKind *kind,
                                     LegioCell cell, GError **error);
LegioBattle *legio_battle_remove_piece (const LegioBattle *battle, guint index, GError **error);

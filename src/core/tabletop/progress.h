/* SPDX-License-Identifier: MIT */

/* How a game at a real table goes on: its phases, its score and its end. */

#pragma once

#include "core/tabletop/declaration.h"
#include "core/tabletop/ledger.h"

/* With the players' correction. */
LegioPoints legio_ledger_loss (const LegioLedger *ledger, LegioSide side);
LegioPoints legio_ledger_breaking_loss (const LegioLedger *ledger, LegioSide side);

/* Whether the army would break if the phase ended now. */
gboolean legio_ledger_is_broken (const LegioLedger *ledger, LegioSide side);

/* For a game that has ended. Returns FALSE for a draw. */
gboolean legio_ledger_find_winner (const LegioLedger *ledger, LegioSide *winner);

/* Begins the next phase, or ends the game. */
void legio_ledger_end_phase (LegioLedger *ledger);

/* Corrections. A later phase is reached through those between, with no ending. The turn's number
 * alone changes nothing else. The other side's going first swaps the mover too. */
void legio_ledger_set_time (LegioLedger *ledger, LegioTableTime time);
void legio_ledger_set_first (LegioLedger *ledger, LegioSide first);

/* Takes back an ending that a correction has removed the cause of. */
void legio_ledger_review_ending (LegioLedger *ledger);

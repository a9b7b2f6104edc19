/* SPDX-License-Identifier: MIT */

/* The sequence of play at a real table: what follows each phase, and when the game ends. */

#pragma once

#include "core/tabletop/declaration.h"
#include "core/tabletop/ledger.h"

/* Begins the next phase, or ends the game. */
void legio_ledger_end_phase (LegioLedger *ledger);

/* Corrections. A later phase is reached through those between, with no ending. The turn's number
 * alone changes nothing else. The other side's going first swaps the mover too. */
void legio_ledger_set_time (LegioLedger *ledger, LegioTableTime time);
void legio_ledger_set_first (LegioLedger *ledger, LegioSide first);

/* Takes back an ending that a correction has removed the cause of. */
void legio_ledger_review_ending (LegioLedger *ledger);

/* SPDX-License-Identifier: MIT */

/* The way in to the referee: a declaration and a ledger give a ruling. */

#pragma once

#include "core/tabletop/ruling.h"

/* Rules on a declaration, and changes the ledger, which is of no use unless the ruling is whole.
 * `cup` gives the dice that the declaration lacks, and may be NULL. It fails, saying why, for what
 * cannot be, and for more dice than it takes. */
LegioRuling *legio_ledger_rule (LegioLedger *ledger, const LegioDeclaration *declaration,
                                const LegioDiceCup *cup, GError **error);

/* Ends phases until the one that a fight belongs in, so that players need not. */
void legio_ledger_advance_to (LegioLedger *ledger, const LegioDeclaration *declaration);

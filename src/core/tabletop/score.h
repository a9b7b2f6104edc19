/* SPDX-License-Identifier: MIT */

/* The points that each army at a real table has lost, and who has won. */

#pragma once

#include "core/tabletop/ledger.h"

/* With the players' correction. */
LegioPoints legio_ledger_loss (const LegioLedger *ledger, LegioSide side);
LegioPoints legio_ledger_breaking_loss (const LegioLedger *ledger, LegioSide side);

/* Whether the army would break if the phase ended now. */
gboolean legio_ledger_is_broken (const LegioLedger *ledger, LegioSide side);

/* For a game that has ended. Returns FALSE for a draw. */
gboolean legio_ledger_find_winner (const LegioLedger *ledger, LegioSide *winner);

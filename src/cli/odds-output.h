/* SPDX-License-Identifier: MIT */

/* The records that `odds` and `matchup` print for --tsv. */

#pragma once

#include "core/odds/odds.h"

void legio_print_odds_header (const LegioRules *rules);
void legio_print_duel_record (const LegioFight *fight, const LegioDuel *duel);
void legio_print_volley_record (const LegioFight *fight, const LegioVolley *volley);

/* SPDX-License-Identifier: MIT */

/* A Monte Carlo simulation of Legio Quaternarius, written from the rules and sharing none of the
 * exact arithmetic. Only the factors and morale come from the tables. */

#pragma once

#include "core/odds/odds.h"

/* Fills in the outcomes, losses and rounds, as averages over the trials. */
void legio_simulate_duel (const LegioFight *fight, guint trials, GRand *dice, LegioDuel *duel);
void legio_simulate_volley (const LegioFight *fight, guint trials, GRand *dice,
                            LegioVolley *volley);

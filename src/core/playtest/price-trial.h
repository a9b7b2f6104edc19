/* SPDX-License-Identifier: MIT */

/* One battle that tries a troop at some price. It takes a standard army, spends a random fifth of
 * its points on the troop, and plays the result against the army as it was.
 *
 * At the listed price every unit costs what the rules ask. Any other price is that of every unit of
 * the troop's type, in both armies, since an army breaks by the points that it has lost. What the
 * rules ask for that type then has no effect on the battle. */

#pragma once

#include "core/playtest/pairing.h"

/* One part in this many is spent on the troop. */
#define LEGIO_TRIAL_SHARE 5

/* Stands for the price that the rules ask. */
#define LEGIO_LISTED_PRICE G_MININT64

typedef struct {
  const LegioUnit *unit;
  const GPtrArray *armies; /* of LegioArmy: the standard ones, under the unit's rules */
  const LegioPlayer *player;
  const LegioTerrain *terrain;
  LegioPoints price;
  LegioTableSize size; /* all 0 for the rule set's table */
} LegioPriceTrial;

/* A copy of the roster with about a fifth of its points replaced by the unit, in its last row. The
 * General stays, as do other forms of the roster's `trial_type`. What is left over buys one more
 * with just the chance that makes the expected cost equal, so rounding favours neither army. */
LegioRoster *legio_roster_swap_fifth (const LegioRoster *roster, const LegioUnit *unit,
                                      GRand *dice);

/* A LegioBattleFunc. Those of the troop that the table has no room for stay out of the battle,
 * which is then counted as `cramped`. */
gboolean legio_price_trial_play (gconstpointer price_trial, guint32 seed, LegioResults *results,
                                 GError **error);

/* SPDX-License-Identifier: MIT */

/* Whether a troop is fairly priced. Each battle takes a standard army, spends a random fifth of its
 * points on the troop, and plays the result against the army as it was. */

#pragma once

#include "core/playtest/pairing.h"

typedef struct {
  const LegioUnit *unit;
  const GPtrArray *armies; /* of LegioArmy: the standard ones, under the unit's rules */
  const LegioPlayer *player;
  const LegioTerrain *terrain;
} LegioWorthTest;

/* A copy of the roster with about a fifth of its points, but no General, replaced by the unit, in
 * its last row. What is left over buys one more with just the chance that makes the expected cost
 * equal, so rounding favours neither army. */
LegioRoster *legio_roster_swap_fifth (const LegioRoster *roster, const LegioUnit *unit,
                                      GRand *dice);

/* A LegioBattleFunc. Those of the troop that the table has no room for stay out of the battle,
 * which is then counted as `cramped`. */
gboolean legio_worth_play (gconstpointer test, guint32 seed, LegioResults *results, GError **error);

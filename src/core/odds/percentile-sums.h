/* SPDX-License-Identifier: MIT */

/* The exact probabilities of percentile combat: core/combat's arithmetic, summed over every roll.
 */

#pragma once

#include "core/combat/combat.h"
#include "core/odds/fight.h"

/* Both need a rule set with all three scales, and units that are alive and have at most
 * LEGIO_MAX_HITS. They add to a result that starts at zero, and fail if a table has no number. For
 * a duel, every rung of the deviation scale must give a hit. */
gboolean legio_percentile_sum_duel (const LegioCombat *combat, LegioDuel *duel, GError **error);
gboolean legio_percentile_sum_volley (const LegioCombat *combat, LegioVolley *volley,
                                      GError **error);

/* SPDX-License-Identifier: MIT */

/* Restrictions in words, the same on the screen, on paper and in a terminal. */

#pragma once

#include "core/army/restriction.h"

/* What it counts, such as "Phalanx and Legions", "Horse or Chariots" or "Phalanx (Elite)". */
char *legio_restriction_describe_subject (const LegioRestriction *restriction);

/* What it asks, such as "4–10 units", "at most 25% (68.75 points)" or "at most 1 unit for every 4
 * of Phalanx". */
char *legio_restriction_describe_bounds (const LegioRestriction *restriction);

/* Both as a sentence, followed by the list's reason if it gives one. */
char *legio_restriction_describe (const LegioRestriction *restriction);

/* How the roster stands, such as "2 of 4–10" or "30 of 27.5–110 points". */
char *legio_restriction_describe_progress (const LegioRestriction *restriction);

/* For one that is not met: a sentence or two on what is wrong. */
char *legio_restriction_describe_breach (const LegioRestriction *restriction);

/* For one that is short of its minimum: what is still needed, such as "Phalanx: 2 more". */
char *legio_restriction_describe_shortfall (const LegioRestriction *restriction);

/* Of strings: a sentence for each thing that an army's list asks of a roster with that limit. */
GPtrArray *legio_army_describe_restrictions (const LegioArmy *army, LegioPoints limit);

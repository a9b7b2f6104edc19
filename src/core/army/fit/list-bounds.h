/* SPDX-License-Identifier: MIT */

/* A list's restrictions as bounds on a knapsack, each with the sentence that Fit gives if it is one
 * of several that cannot be met together. */

#pragma once

#include "core/army/fit/solver/knapsack.h"
#include "core/army/restriction.h"

/* Fails, and says why, if the rows that it counts cannot meet it whatever the others do. */
gboolean legio_knapsack_add_restriction (LegioKnapsack *knapsack, const LegioRoster *roster,
                                         const LegioRestriction *restriction, GError **error);

/* Lets only one of the allies among `restrictions` have any units. */
void legio_knapsack_allow_one_ally (LegioKnapsack *knapsack, const GPtrArray *restrictions);

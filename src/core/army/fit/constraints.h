/* SPDX-License-Identifier: MIT */

/* Turns a roster into a knapsack, with an item for each row, and a bound for each limit that the
 * list, the rules or the collection sets. A constraint that cannot be met by itself is reported
 * here, where the error can still name its troop or row. */

#pragma once

#include "core/army/fit/fit-options.h"
#include "core/army/fit/solver/knapsack.h"

LegioKnapsack *legio_knapsack_new_for_roster (const LegioRoster *roster,
                                              const LegioFitOptions *options, GError **error);

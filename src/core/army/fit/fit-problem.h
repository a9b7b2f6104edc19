/* SPDX-License-Identifier: MIT */

/* From a roster to a knapsack, with an item for each row. Whatever can be seen to stand in the way
 * is caught here, where it still has a name. */

#pragma once

#include "core/army/fit/fit.h"
#include "core/army/fit/solver/knapsack.h"

LegioKnapsack *legio_fit_pose (const LegioRoster *roster, const LegioFitOptions *options,
                               GError **error);

/* SPDX-License-Identifier: MIT */

/* Solves a knapsack exactly, in four stages:
 *
 *  cost-group.h  Items of equal cost become one group, by greedy marginal allocation.
 *  component.h   Groups that share a bound become one component, by dynamic programming. Each
 *                component is then a set of plans (plan.h), of which the answer takes one.
 *  subset-sum.h  A bitset subset sum finds the highest total that the components can spend.
 *  lagrangian.h  Lagrangian relaxation finds the plans that spend it with the least penalty.
 *
 * Restrictions overlap too freely for components. Once an answer breaks one, restricted/search.h
 * takes the place of the last three stages. */

#pragma once

#include "core/army/fit/solver/knapsack.h"
#include "core/base/progress.h"

typedef enum {
  LEGIO_KNAPSACK_SOLVED,
  LEGIO_KNAPSACK_INFEASIBLE,
  LEGIO_KNAPSACK_STOPPED, /* it was cancelled, or would take too much time or memory */
} LegioKnapsackResult;

/* Gives `counts` a number for each item. How long that takes is not known in advance, so the
 * `progress` that it reports is the share of its step limit that it has used. */
LegioKnapsackResult legio_knapsack_solve (const LegioKnapsack *knapsack, guint *counts,
                                          LegioProgress *progress);

/* For an infeasible knapsack. Of LegioBound, borrowed: some that no answer meets together, and as
 * few as can be found within the step limit. */
GPtrArray *legio_knapsack_find_conflict (const LegioKnapsack *knapsack, LegioProgress *progress);

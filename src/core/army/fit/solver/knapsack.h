/* SPDX-License-Identifier: MIT */

/* The arithmetic of Fit, with no roster in sight. The answer is the whole counts that have the
 * highest total within the limit; then the least sum of squared distances from the targets; and
 * then the earliest items unchanged.
 *
 * Items of one cost merge into a ladder (ladder.h), and ladders that share a bound into a knot
 * (knot.h). Each is then a part that stands alone: a set of plans, of which the answer takes one
 * (plan.h). The highest total that the parts can make is found first (reach.h), and then the best
 * way to make it (settle.h). */

#pragma once

#include "core/base/progress.h"
#include "core/rules/points.h"

/* An item's target is its count, scaled so that the items would use exactly what the fixed ones
 * leave of the limit. If they cost nothing between them, it is just its count. */
typedef struct {
  LegioPoints cost; /* not negative, unless it is fixed */
  guint count;
  guint min;
  guint max;
  gboolean fixed; /* then `min` and `max` are its count */
} LegioItem;

/* How many units some items may have between them. */
typedef struct {
  GArray *items; /* of guint; at least one */
  guint min;
  guint max;
} LegioBound;

typedef struct {
  LegioPoints limit;
  LegioItem *items;
  guint n_items;
  GPtrArray *bounds; /* of LegioBound */
} LegioKnapsack;

typedef enum {
  LEGIO_KNAPSACK_SOLVED,
  LEGIO_KNAPSACK_IMPOSSIBLE,
  LEGIO_KNAPSACK_TOO_HARD, /* the exact answer would take too much time or memory */
} LegioKnapsackResult;

/* The caller fills in the items. */
LegioKnapsack *legio_knapsack_new (LegioPoints limit, guint n_items);
void legio_knapsack_free (LegioKnapsack *knapsack);

/* Keeps a reference to `items`. */
void legio_knapsack_add_bound (LegioKnapsack *knapsack, GArray *items, guint min, guint max);

/* Gives `counts` a number for each item. */
LegioKnapsackResult legio_knapsack_solve (const LegioKnapsack *knapsack, guint *counts,
                                          LegioProgress *progress);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioKnapsack, legio_knapsack_free)

/* SPDX-License-Identifier: MIT */

/* The problem that Fit solves, apart from any roster: a bounded integer knapsack with a separable
 * convex objective, and bounds on the sums of some counts. The answer is the whole counts that
 * have, in this order of priority:
 *
 *  1. the highest total cost within the limit;
 *  2. the least sum of squared distances from the items' targets;
 *  3. the earliest items unchanged. */

#pragma once

#include "core/rules/points.h"

/* An item's target is its count, scaled so that the items would use exactly what the fixed ones
 * leave of the limit. If they cost nothing between them, it is just its count. */
typedef struct {
  LegioPoints cost; /* not negative, unless it is fixed */
  guint count;
  guint min;
  guint max;
  gboolean fixed; /* then `min` and `max` are its count */
} LegioKnapsackItem;

/* A constraint on the sum of some items' counts. */
typedef struct {
  GArray *items; /* of guint; at least one */
  guint min;
  guint max;
} LegioBound;

typedef struct {
  LegioPoints limit;
  LegioKnapsackItem *items;
  guint n_items;
  GPtrArray *bounds; /* of LegioBound */
} LegioKnapsack;

/* The caller fills in the items. */
LegioKnapsack *legio_knapsack_new (LegioPoints limit, guint n_items);
void legio_knapsack_free (LegioKnapsack *knapsack);

/* Keeps a reference to `items`. */
void legio_knapsack_add_bound (LegioKnapsack *knapsack, GArray *items, guint min, guint max);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioKnapsack, legio_knapsack_free)

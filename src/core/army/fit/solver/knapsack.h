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
  GArray *items; /* of guint; at least one, unless it is a restriction */
  guint min;     /* 0 for none */
  guint max;     /* G_MAXUINT for none */
  char *reason;  /* a sentence for the player; may be NULL */

  /* A restriction may overlap any other bound, and only a restriction has the fields below. */
  gboolean restriction;
  gboolean in_points; /* the sum is of the items' costs */
  guint per;          /* unless 0, `min` and `max` are for each whole `per` units… */
  GArray *of;         /* …of these items */
} LegioBound;

typedef struct {
  LegioPoints limit;
  LegioKnapsackItem *items;
  guint n_items;
  GPtrArray *bounds;     /* of LegioBound */
  GPtrArray *exclusions; /* of LegioBound, among those: an answer may break any one of them */
} LegioKnapsack;

/* The caller fills in the items. */
LegioKnapsack *legio_knapsack_new (LegioPoints limit, guint n_items);
void legio_knapsack_free (LegioKnapsack *knapsack);

/* Keeps a reference to `items`. The caller may fill in the bound, which owns what it is given. */
LegioBound *legio_knapsack_add_bound (LegioKnapsack *knapsack, GArray *items, guint min, guint max);

gboolean legio_bound_holds (const LegioBound *bound, const LegioKnapsack *knapsack,
                            const guint *counts);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioKnapsack, legio_knapsack_free)

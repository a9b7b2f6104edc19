/* SPDX-License-Identifier: MIT */

/* A cost group is the items that cost the same and are under the same bounds, so only the sum of
 * their counts matters to the other items.
 *
 * The objective is separable and convex, so greedy marginal allocation is optimal: for any sum,
 * allocate units one by one, each to the item whose penalty it raises least. The group records that
 * order, so the best counts for a sum of N, over the items' `min`, are its first N units. */

#pragma once

#include "core/army/fit/solver/solver.h"

typedef struct {
  gint64 cost;       /* of one unit, in multiples of the solver's divisor */
  GPtrArray *bounds; /* of LegioBound, borrowed */
  guint sample_item; /* one that can change, if any can */

  /*< private >*/
  GPtrArray *members;
  GSequence *queue; /* the members that can take another unit, best first */
  GPtrArray *order; /* the member that took each unit so far */
} LegioCostGroup;

/* The earliest item that one of two plans changes and the other does not. */
typedef struct {
  guint item; /* G_MAXUINT while none is known */
  gboolean first_keeps_it;
} LegioTieBreak;

/* Partitions the items into LegioCostGroup, with no units allocated. Only the given `bounds` count.
 */
GPtrArray *legio_cost_groups_new (const LegioSolver *solver, const GPtrArray *bounds);

/* Allocates the next unit, and gives its marginal penalty. Fails if no answer could use it. */
gboolean legio_cost_group_allocate (LegioCostGroup *group, const LegioSolver *solver,
                                    LegioPenalty *penalty);

/* Updates `tie` for two plans that take the group's `first` and `second` number of units. */
void legio_cost_group_break_tie (const LegioCostGroup *group, guint first, guint second,
                                 LegioTieBreak *tie);

/* Adds the first `n_units` to the items' counts. */
void legio_cost_group_add_counts (const LegioCostGroup *group, guint n_units, guint *counts);

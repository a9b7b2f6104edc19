/* SPDX-License-Identifier: MIT */

/* The states of the dynamic programming. A plan is one choice of counts for some of the items, and
 * a plan set is a GPtrArray of plans for the same items. Joining two sets pairs their plans, and
 * keeps only the best pair for each state, which is its `spent` and `bound_sums`. */

#pragma once

#include "core/army/fit/solver/cost-group.h"

typedef struct LegioPlan LegioPlan;

struct LegioPlan {
  LegioPenalty penalty;
  gint64 spent;
  guint64 bound_sums; /* its units under each bound that other items share: see component.c */

  /* It is a group's first `n_units`, or a pair of plans, or else it is for no items. */
  const LegioCostGroup *group;
  guint n_units;
  const LegioPlan *left;
  const LegioPlan *right;
};

typedef enum {
  LEGIO_PRUNE_NONE,
  LEGIO_PRUNE_PLAN,
  LEGIO_PRUNE_REST, /* this pair, and those with the later plans of the right set */
} LegioPruning;

/* Is given each pair in a join. It may clear bound sums that no longer matter. */
typedef LegioPruning (*LegioPruneFunc) (LegioPlan *plan, gconstpointer data);

/* Every set belongs to the solver. A new one has a single plan, for no items. */
GPtrArray *legio_plan_set_new (LegioSolver *solver);

/* Allocates the group's units, and has a plan for each number of them, rising from 0. */
GPtrArray *legio_plan_set_new_for_group (LegioSolver *solver, LegioCostGroup *group);

GPtrArray *legio_plan_set_join (LegioSolver *solver, const GPtrArray *left, const GPtrArray *right,
                                LegioPruneFunc prune, gconstpointer data);

/* The least and the most that some plans spend. */
typedef struct {
  gint64 least;
  gint64 most;
} LegioSpendRange;

/* Of the set's first `n_plans`, which must be at least one. */
LegioSpendRange legio_plan_set_range (const GPtrArray *set, guint n_plans);

/* Adds the plan's units to the items' counts. */
void legio_plan_add_counts (const LegioPlan *plan, guint *counts);

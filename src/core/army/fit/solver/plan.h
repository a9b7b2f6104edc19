/* SPDX-License-Identifier: MIT */

/* A plan is one way to choose the counts of some of the items. A part is a GPtrArray of plans for
 * the same items. Joining two parts pairs their plans, and of those that leave things the same for
 * the other items it keeps only the best: this is the dynamic programming. */

#pragma once

#include "core/army/fit/solver/solver.h"

typedef struct LegioLadder LegioLadder;
typedef struct LegioPlan LegioPlan;

struct LegioPlan {
  LegioPenalty penalty;
  gint64 spent;
  guint64 tallies; /* its units under each bound that other items share, as knot.c packs them */

  /* It is a height on a ladder, or two plans together, or else it is for no items. */
  const LegioLadder *ladder;
  guint height;
  const LegioPlan *left;
  const LegioPlan *right;
};

typedef enum {
  LEGIO_PLAN_KEEP,
  LEGIO_PLAN_DROP,
  LEGIO_PLAN_DROP_REST, /* the later plans of the right part would do no better */
} LegioPlanFate;

/* May clear tallies that no longer matter. */
typedef LegioPlanFate (*LegioPlanFilter) (LegioPlan *plan, gconstpointer data);

/* All parts belong to the solver. A new one has a single plan, which is all zeros. */
GPtrArray *legio_plans_new (LegioSolver *solver);
void legio_plans_add (LegioSolver *solver, GPtrArray *part, const LegioPlan *plan);
GPtrArray *legio_plans_join (LegioSolver *solver, const GPtrArray *left, const GPtrArray *right,
                             LegioPlanFilter filter, gconstpointer data);

/* The least and the most that some plans spend. */
typedef struct {
  gint64 least;
  gint64 most;
} LegioSpan;

/* Of the part's first `n_plans`, which must be at least one. */
LegioSpan legio_plans_span (const GPtrArray *part, guint n_plans);

/* Adds the plan's units to the items' counts. */
void legio_plan_hand_out (const LegioPlan *plan, guint *counts);

/* SPDX-License-Identifier: MIT */

/* The state that the stages of solving a knapsack share: the problem scaled to whole numbers, and
 * limits on work and memory, so that no input runs for ever. */

#pragma once

#include "core/army/fit/solver/knapsack.h"
#include "core/base/progress.h"

/* The objective: a sum of squared distances, less a constant, times the targets' denominator so
 * that it is a whole number. The largest roster needs about 100 bits. */
__extension__ typedef __int128 LegioPenalty;

/* A few seconds of inner loops, and about 250 MiB of plans. */
#define LEGIO_SOLVER_MAX_STEPS 500000000
#define LEGIO_SOLVER_MAX_PLANS 3000000

typedef struct {
  const LegioKnapsack *knapsack;
  LegioProgress *progress; /* may be NULL */

  /* The capacity is what the items' `min` leave of the limit. It, and all that a plan spends, are
   * counted in multiples of the costs' greatest common divisor, such as half a point. */
  LegioPoints divisor;
  gint64 capacity;

  /* A target is a count × numerator / denominator. */
  LegioPenalty numerator;
  LegioPenalty denominator;

  GPtrArray *plan_sets; /* owns every set made, since later plans point into earlier ones */
  guint64 n_plans;
  guint64 n_steps;
} LegioSolver;

/* Returns NULL if the items' `min` already cost more than the limit. */
LegioSolver *legio_solver_new (const LegioKnapsack *knapsack, LegioProgress *progress);
void legio_solver_free (LegioSolver *solver);

void legio_solver_report_progress (const LegioSolver *solver);

/* Counts other memory as so many plans. Fails if the solver has stopped, or stops for this. */
gboolean legio_solver_reserve (LegioSolver *solver, guint64 n_bytes);

/* Of two numbers that are not negative. */
gint64 legio_greatest_common_divisor (gint64 a, gint64 b);

/* Whether it has been cancelled or has passed a limit. Every long loop polls this and returns
 * early, with a result that is good only for freeing. */
static inline gboolean
legio_solver_is_stopped (const LegioSolver *solver)
{
  return solver->n_steps > LEGIO_SOLVER_MAX_STEPS || solver->n_plans > LEGIO_SOLVER_MAX_PLANS ||
         legio_progress_is_cancelled (solver->progress);
}

static inline void
legio_solver_stop (LegioSolver *solver)
{
  solver->n_steps += LEGIO_SOLVER_MAX_STEPS + 1;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSolver, legio_solver_free)

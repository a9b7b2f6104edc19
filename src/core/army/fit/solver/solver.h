/* SPDX-License-Identifier: MIT */

/* What every stage of solving a knapsack shares: its measures, and a ration of work, so that no
 * input runs for ever or takes all the memory. */

#pragma once

#include "core/army/fit/solver/knapsack.h"

/* A sum of squared distances, less a constant, times the denominator of the scale so that it is a
 * whole number. The largest roster needs about 100 bits. */
__extension__ typedef __int128 LegioPenalty;

/* A few seconds of inner loops, and about 250 MiB of plans. */
#define LEGIO_SOLVER_MAX_TURNS 500000000
#define LEGIO_SOLVER_MAX_PLANS 3000000

typedef struct {
  const LegioKnapsack *knapsack;
  LegioProgress *progress;

  /* Every item's `min` is paid for in advance. What is left of the limit is counted in the largest
   * coin that will do, such as half a point, and so is all that is spent from here on. */
  LegioPoints coin;
  gint64 room;

  /* A target is a count × numerator / denominator. */
  LegioPenalty numerator;
  LegioPenalty denominator;

  GPtrArray *parts; /* owns every part made, since later plans point into earlier ones */
  guint64 n_plans;
  guint64 turns;
} LegioSolver;

/* From then on every stage returns early, and its result means nothing. */
static inline gboolean
legio_solver_is_spent (const LegioSolver *solver)
{
  return solver->turns > LEGIO_SOLVER_MAX_TURNS || solver->n_plans > LEGIO_SOLVER_MAX_PLANS ||
         legio_progress_is_cancelled (solver->progress);
}

static inline void
legio_solver_give_up (LegioSolver *solver)
{
  solver->turns += LEGIO_SOLVER_MAX_TURNS + 1;
}

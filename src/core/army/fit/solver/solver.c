/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/solver.h"

/* Penalties are multiplied by this, so that a whole Lagrange multiplier is precise enough. */
#define PENALTY_SCALE 1024

/* What a plan takes, with its places in a set and in a hash table. */
#define BYTES_PER_PLAN 88

gint64
legio_greatest_common_divisor (gint64 a, gint64 b)
{
  while (b != 0)
    {
      const gint64 rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

LegioSolver *
legio_solver_new (const LegioKnapsack *knapsack, LegioProgress *progress)
{
  LegioSolver solver = { knapsack, progress };
  LegioPoints fixed_cost = 0;
  LegioPoints other_cost = 0;
  LegioPoints least_cost = 0;

  for (guint i = 0; i < knapsack->n_items; i++)
    {
      const LegioKnapsackItem *item = &knapsack->items[i];

      *(item->fixed ? &fixed_cost : &other_cost) += item->count * item->cost;
      least_cost += item->min * item->cost;
      if (item->min < item->max)
        solver.divisor = legio_greatest_common_divisor (item->cost, solver.divisor);
    }
  if (least_cost > knapsack->limit)
    return NULL;

  solver.divisor = MAX (solver.divisor, 1);
  solver.capacity = (knapsack->limit - least_cost) / solver.divisor;
  solver.numerator =
      (LegioPenalty) (other_cost > 0 ? knapsack->limit - fixed_cost : 1) * PENALTY_SCALE;
  solver.denominator = (LegioPenalty) MAX (other_cost, 1) * PENALTY_SCALE;
  solver.plan_sets = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  return g_memdup2 (&solver, sizeof solver);
}

void
legio_solver_free (LegioSolver *solver)
{
  g_ptr_array_unref (solver->plan_sets);
  g_free (solver);
}

void
legio_solver_report_progress (const LegioSolver *solver)
{
  legio_progress_report (solver->progress, (double) solver->n_steps / LEGIO_SOLVER_MAX_STEPS);
}

gboolean
legio_solver_reserve (LegioSolver *solver, guint64 n_bytes)
{
  solver->n_plans += n_bytes / BYTES_PER_PLAN + 1;
  return !legio_solver_is_stopped (solver);
}

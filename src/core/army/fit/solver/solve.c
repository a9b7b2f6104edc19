/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/solve.h"

#include "core/army/fit/solver/component.h"
#include "core/army/fit/solver/lagrangian.h"
#include "core/army/fit/solver/subset-sum.h"

static LegioKnapsackResult
solve_with_bounds (LegioSolver *solver, const GPtrArray *bounds, guint *counts)
{
  g_autoptr (GPtrArray) groups = legio_cost_groups_new (solver, bounds);
  g_autoptr (GPtrArray) components = legio_components_new (solver, groups);
  const LegioPlan *best = NULL;
  gint64 total;

  if (legio_find_highest_total (solver, components, &total))
    best = legio_find_best_plan (solver, components, total);
  if (best == NULL)
    return legio_solver_is_stopped (solver) ? LEGIO_KNAPSACK_STOPPED : LEGIO_KNAPSACK_INFEASIBLE;

  for (guint i = 0; i < solver->knapsack->n_items; i++)
    counts[i] = solver->knapsack->items[i].min;
  legio_plan_add_counts (best, counts);
  return LEGIO_KNAPSACK_SOLVED;
}

/* Returns whether there were any. */
static gboolean
add_violated_bounds (GPtrArray *active, const LegioKnapsack *knapsack, const guint *counts)
{
  const guint before = active->len;

  LEGIO_FOREACH (LegioBound, bound, knapsack->bounds)
    {
      guint sum = 0;

      for (guint i = 0; i < bound->items->len; i++)
        sum += counts[g_array_index (bound->items, guint, i)];
      if (sum < bound->min || sum > bound->max)
        g_ptr_array_add (active, bound);
    }
  return active->len > before;
}

/* Lazy constraint generation. Bounds are slow to solve with and most are never reached, so each is
 * left out until an answer violates it: the best answer under some of them, if it meets the rest,
 * is the best under all. */
LegioKnapsackResult
legio_knapsack_solve (const LegioKnapsack *knapsack, guint *counts, LegioProgress *progress)
{
  g_autoptr (LegioSolver) solver = legio_solver_new (knapsack, progress);
  g_autoptr (GPtrArray) active = g_ptr_array_new ();
  LegioKnapsackResult result;

  if (solver == NULL)
    return LEGIO_KNAPSACK_INFEASIBLE;

  do
    {
      g_ptr_array_set_size (solver->plan_sets, 0);
      solver->n_plans = 0;
      result = solve_with_bounds (solver, active, counts);
    }
  while (result == LEGIO_KNAPSACK_SOLVED && add_violated_bounds (active, knapsack, counts));
  return result;
}

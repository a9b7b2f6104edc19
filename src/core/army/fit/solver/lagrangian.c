/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/lagrangian.h"

/* The limits on a plan for the components joined so far. */
typedef struct {
  LegioPenalty threshold;
  LegioSpendRange spent;
} Limits;

static LegioPenalty
relaxed_cost (const LegioPlan *plan, LegioPenalty multiplier)
{
  return plan->penalty - multiplier * plan->spent;
}

static const LegioPlan *
find_relaxed_optimum (const GPtrArray *plans, LegioPenalty multiplier)
{
  const LegioPlan *best = plans->pdata[0];

  LEGIO_FOREACH (const LegioPlan, plan, plans)
    if (relaxed_cost (plan, multiplier) < relaxed_cost (best, multiplier))
      best = plan;
  return best;
}

static gint64
relaxed_spend (const GPtrArray *components, LegioPenalty multiplier)
{
  gint64 spent = 0;

  LEGIO_FOREACH (const GPtrArray, plans, components)
    spent += find_relaxed_optimum (plans, multiplier)->spent;
  return spent;
}

/* Finds, by bisection, the multiplier at which the relaxed optimum spends about `total`. Any
 * multiplier would give the right answer, but this one prunes the most. */
static LegioPenalty
find_multiplier (const LegioSolver *solver, const GPtrArray *components, gint64 total)
{
  LegioPenalty low = -solver->denominator;
  LegioPenalty high = solver->denominator;

  while (relaxed_spend (components, low) > total && !legio_solver_is_stopped (solver))
    low *= 2;
  while (relaxed_spend (components, high) < total && !legio_solver_is_stopped (solver))
    high *= 2;

  while (high - low > 1 && !legio_solver_is_stopped (solver))
    {
      const LegioPenalty middle = (low + high) / 2;

      if (relaxed_spend (components, middle) < total)
        low = middle;
      else
        high = middle;
    }
  return high;
}

/* A sort cannot be interrupted, so once the solver has stopped this makes the rest of it cheap. */
static int
compare_penalties (gconstpointer a, gconstpointer b, gpointer solver)
{
  const LegioPlan *first = *(LegioPlan *const *) a;
  const LegioPlan *second = *(LegioPlan *const *) b;

  if (legio_solver_is_stopped (solver))
    return 0;
  return (first->penalty > second->penalty) - (first->penalty < second->penalty);
}

/* Replaces each plan's penalty with its reduced cost, and sorts them rising. */
static void
sort_by_reduced_cost (LegioSolver *solver, GPtrArray *plans, LegioPenalty multiplier)
{
  const LegioPenalty best = relaxed_cost (find_relaxed_optimum (plans, multiplier), multiplier);

  LEGIO_FOREACH (LegioPlan, plan, plans)
    plan->penalty = relaxed_cost (plan, multiplier) - best;
  g_ptr_array_sort_with_data (plans, compare_penalties, solver);
}

static LegioSpendRange
range_within (const GPtrArray *plans, LegioPenalty threshold)
{
  guint n_plans = 0;

  while (n_plans < plans->len && ((LegioPlan *) plans->pdata[n_plans])->penalty <= threshold)
    n_plans++;
  return legio_plan_set_range (plans, n_plans);
}

static LegioPruning
prune_by_limits (LegioPlan *plan, gconstpointer data)
{
  const Limits *limits = data;

  if (plan->penalty > limits->threshold)
    return LEGIO_PRUNE_REST;
  if (plan->spent < limits->spent.least || plan->spent > limits->spent.most)
    return LEGIO_PRUNE_PLAN;
  return LEGIO_PRUNE_NONE;
}

/* Joins the components in turn. A plan must leave an amount that the remaining components can
 * spend, so after the last of them only `total` itself is allowed. */
static const LegioPlan *
search (LegioSolver *solver, const GPtrArray *components, gint64 total, LegioPenalty threshold)
{
  const GPtrArray *so_far = legio_plan_set_new (solver);
  Limits limits = { threshold, { total, total } };

  LEGIO_FOREACH (const GPtrArray, plans, components)
    {
      const LegioSpendRange range = range_within (plans, threshold);

      limits.spent.least -= range.most;
      limits.spent.most -= range.least;
    }

  LEGIO_FOREACH (const GPtrArray, plans, components)
    {
      const LegioSpendRange range = range_within (plans, threshold);

      limits.spent.least += range.most;
      limits.spent.most += range.least;
      so_far = legio_plan_set_join (solver, so_far, plans, prune_by_limits, &limits);
      if (so_far->len == 0)
        return NULL;
    }
  return so_far->pdata[0];
}

const LegioPlan *
legio_find_best_plan (LegioSolver *solver, const GPtrArray *components, gint64 total)
{
  const LegioPenalty multiplier = find_multiplier (solver, components, total);
  const LegioPlan *best = NULL;

  LEGIO_FOREACH (GPtrArray, plans, components)
    if (!legio_solver_is_stopped (solver))
      sort_by_reduced_cost (solver, plans, multiplier);

  for (LegioPenalty threshold = 1; best == NULL && !legio_solver_is_stopped (solver);
       threshold *= 2)
    best = search (solver, components, total, threshold);
  return legio_solver_is_stopped (solver) ? NULL : best;
}

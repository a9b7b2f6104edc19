/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/solve.h"

#include "core/army/fit/solver/component.h"
#include "core/army/fit/solver/lagrangian.h"
#include "core/army/fit/solver/restricted/search.h"
#include "core/army/fit/solver/subset-sum.h"

static gboolean
solve_by_components (LegioSolver *solver, const GPtrArray *bounds, guint *counts)
{
  g_autoptr (GPtrArray) groups = legio_cost_groups_new (solver, bounds);
  g_autoptr (GPtrArray) components = legio_components_new (solver, groups);
  const LegioPlan *best = NULL;
  gint64 total;

  if (legio_find_highest_total (solver, components, &total))
    best = legio_find_best_plan (solver, components, total);
  if (best == NULL)
    return FALSE;

  legio_plan_add_counts (best, counts);
  return TRUE;
}

static LegioKnapsackResult
solve_with_bounds (LegioSolver *solver, const GPtrArray *bounds, guint *counts)
{
  gboolean restricted = FALSE;

  g_ptr_array_set_size (solver->plan_sets, 0);
  solver->n_plans = 0;
  for (guint i = 0; i < solver->knapsack->n_items; i++)
    counts[i] = solver->knapsack->items[i].min;
  LEGIO_FOREACH (const LegioBound, bound, bounds)
    restricted |= bound->restriction;

  if (restricted ? legio_search_restricted (solver, bounds, counts)
                 : solve_by_components (solver, bounds, counts))
    return LEGIO_KNAPSACK_SOLVED;
  return legio_solver_is_stopped (solver) ? LEGIO_KNAPSACK_STOPPED : LEGIO_KNAPSACK_INFEASIBLE;
}

/* Lazy constraint generation. Bounds are slow to solve with and most are never reached, so each is
 * left out of `active` until an answer violates it: the best answer under some of them, if it meets
 * the rest, is the best under all. */
static LegioKnapsackResult
solve_lazily (LegioSolver *solver, const GPtrArray *bounds, const LegioBound *exempt,
              GPtrArray *active, guint *counts)
{
  for (;;)
    {
      const LegioKnapsackResult result = solve_with_bounds (solver, active, counts);
      const guint before = active->len;

      if (result != LEGIO_KNAPSACK_SOLVED)
        return result;
      LEGIO_FOREACH (LegioBound, bound, bounds)
        if (bound != exempt && !legio_bound_holds (bound, solver->knapsack, counts))
          g_ptr_array_add (active, bound);
      if (active->len == before)
        return result;
    }
}

/* Compares two answers by the three aims in knapsack.h. */
static gboolean
is_better (const LegioSolver *solver, const guint *first, const guint *second)
{
  LegioPoints more_spent = 0;
  LegioPenalty more_penalty = 0;
  int more_kept = 0;

  for (guint i = 0; i < solver->knapsack->n_items; i++)
    {
      const LegioKnapsackItem *item = &solver->knapsack->items[i];
      const gint64 more = (gint64) first[i] - second[i];

      /* (x − t)² − (y − t)² = (x − y)(x + y − 2t) */
      more_spent += more * item->cost;
      more_penalty += more * (solver->denominator * (first[i] + second[i]) -
                              2 * solver->numerator * item->count);
      if (more_kept == 0)
        more_kept = (first[i] == item->count) - (second[i] == item->count);
    }

  if (more_spent != 0)
    return more_spent > 0;
  return more_penalty != 0 ? more_penalty < 0 : more_kept > 0;
}

/* There is a case to solve for each exclusion that an answer may break, or just one if there are
 * none.
 */
static guint
count_cases (const LegioKnapsack *knapsack)
{
  return MAX (knapsack->exclusions->len, 1);
}

static const LegioBound *
get_exempt_bound (const LegioKnapsack *knapsack, guint index)
{
  return knapsack->exclusions->len > 0 ? knapsack->exclusions->pdata[index] : NULL;
}

LegioKnapsackResult
legio_knapsack_solve (const LegioKnapsack *knapsack, guint *counts, LegioProgress *progress)
{
  g_autoptr (LegioSolver) solver = legio_solver_new (knapsack, progress);
  g_autofree guint *found = g_new0 (guint, knapsack->n_items + 1);
  gboolean solved = FALSE;

  for (guint i = 0; solver != NULL && i < count_cases (knapsack); i++)
    {
      g_autoptr (GPtrArray) active = g_ptr_array_new ();
      const LegioKnapsackResult result =
          solve_lazily (solver, knapsack->bounds, get_exempt_bound (knapsack, i), active, found);

      if (result == LEGIO_KNAPSACK_STOPPED)
        return result;
      if (result == LEGIO_KNAPSACK_SOLVED && (!solved || is_better (solver, found, counts)))
        {
          for (guint item = 0; item < knapsack->n_items; item++)
            counts[item] = found[item];
          solved = TRUE;
        }
    }
  return solved ? LEGIO_KNAPSACK_SOLVED : LEGIO_KNAPSACK_INFEASIBLE;
}

/* A deletion filter: drops each bound without which there is still no answer. */
static void
shrink_conflict (LegioSolver *solver, GPtrArray *conflict, guint *counts)
{
  for (guint i = conflict->len; i-- > 0 && !legio_solver_is_stopped (solver);)
    {
      g_autoptr (GPtrArray) active = g_ptr_array_new ();

      if (solve_lazily (solver, conflict, conflict->pdata[i], active, counts) ==
          LEGIO_KNAPSACK_INFEASIBLE)
        g_ptr_array_remove_index (conflict, i);
    }
}

GPtrArray *
legio_knapsack_find_conflict (const LegioKnapsack *knapsack, LegioProgress *progress)
{
  g_autoptr (LegioSolver) solver = legio_solver_new (knapsack, progress);
  g_autoptr (GPtrArray) conflicts =
      g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GHashTable) involved = g_hash_table_new (NULL, NULL);
  g_autofree guint *counts = g_new0 (guint, knapsack->n_items + 1);
  GPtrArray *bounds = g_ptr_array_new ();

  if (solver == NULL)
    return bounds;

  /* Every case is solved before any is shrunk, so that only shrinking can reach the step limit. */
  for (guint i = 0; i < count_cases (knapsack); i++)
    {
      g_ptr_array_add (conflicts, g_ptr_array_new ());
      solve_lazily (solver, knapsack->bounds, get_exempt_bound (knapsack, i), conflicts->pdata[i],
                    counts);
    }

  LEGIO_FOREACH (GPtrArray, conflict, conflicts)
    {
      shrink_conflict (solver, conflict, counts);
      LEGIO_FOREACH (LegioBound, bound, conflict)
        g_hash_table_add (involved, bound);
    }

  LEGIO_FOREACH (LegioBound, bound, knapsack->bounds)
    if (g_hash_table_contains (involved, bound))
      g_ptr_array_add (bounds, bound);
  return bounds;
}

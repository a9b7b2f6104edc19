/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/plan.h"

/* Looking a plan up takes about as long as this many steps of the other loops. */
#define STEPS_PER_LOOKUP 8

static GPtrArray *
new_empty_set (LegioSolver *solver)
{
  GPtrArray *set = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (solver->plan_sets, set);
  return set;
}

static void
add_plan (LegioSolver *solver, GPtrArray *set, const LegioPlan *plan)
{
  g_ptr_array_add (set, g_memdup2 (plan, sizeof *plan));
  solver->n_plans++;
}

GPtrArray *
legio_plan_set_new (LegioSolver *solver)
{
  GPtrArray *set = new_empty_set (solver);

  add_plan (solver, set, &(LegioPlan){ 0 });
  return set;
}

GPtrArray *
legio_plan_set_new_for_group (LegioSolver *solver, LegioCostGroup *group)
{
  GPtrArray *set = legio_plan_set_new (solver);
  LegioPlan plan = { .group = group };
  LegioPenalty marginal;

  while (!legio_solver_is_stopped (solver) && legio_cost_group_allocate (group, solver, &marginal))
    {
      plan.penalty += marginal;
      plan.spent += group->cost;
      plan.n_units++;
      add_plan (solver, set, &plan);
    }
  return set;
}

/* NOLINTBEGIN(misc-no-recursion): a right plan is a group's or a component's, so these go three
 * deep. */

/* Plans of one set are trees of the same shape, so both are walked until they share a subtree. */
static void
break_tie (LegioSolver *solver, const LegioPlan *a, const LegioPlan *b, LegioTieBreak *tie)
{
  for (; a != b; a = a->left, b = b->left)
    {
      solver->n_steps += 1 + ABS ((gint64) a->n_units - b->n_units);
      if (a->n_units != b->n_units)
        legio_cost_group_break_tie (a->group != NULL ? a->group : b->group, a->n_units, b->n_units,
                                    tie);
      break_tie (solver, a->right, b->right, tie);
    }
}

void
legio_plan_add_counts (const LegioPlan *plan, guint *counts)
{
  for (; plan != NULL; plan = plan->left)
    {
      legio_cost_group_add_counts (plan->group, plan->n_units, counts);
      legio_plan_add_counts (plan->right, counts);
    }
}

/* NOLINTEND(misc-no-recursion) */

static gboolean
is_better (LegioSolver *solver, const LegioPlan *a, const LegioPlan *b)
{
  LegioTieBreak tie = { G_MAXUINT, FALSE };

  if (a->penalty != b->penalty)
    return a->penalty < b->penalty;

  break_tie (solver, a, b, &tie);
  return tie.first_keeps_it;
}

static guint
state_hash (gconstpointer data)
{
  const LegioPlan *plan = data;
  const guint64 golden_ratio = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (guint) plan->spent + (guint) (plan->bound_sums * golden_ratio >> 32);
}

static gboolean
state_equal (gconstpointer a, gconstpointer b)
{
  const LegioPlan *first = a;
  const LegioPlan *second = b;

  return first->spent == second->spent && first->bound_sums == second->bound_sums;
}

static void
keep_if_best (LegioSolver *solver, GPtrArray *set, GHashTable *by_state, const LegioPlan *plan)
{
  LegioPlan *best = g_hash_table_lookup (by_state, plan);

  solver->n_steps += STEPS_PER_LOOKUP;
  if (best == NULL)
    {
      add_plan (solver, set, plan);
      g_hash_table_add (by_state, set->pdata[set->len - 1]);
    }
  else if (is_better (solver, plan, best))
    *best = *plan;
}

GPtrArray *
legio_plan_set_join (LegioSolver *solver, const GPtrArray *left, const GPtrArray *right,
                     LegioPruneFunc prune, gconstpointer data)
{
  g_autoptr (GHashTable) by_state = g_hash_table_new (state_hash, state_equal);
  GPtrArray *joined = new_empty_set (solver);

  for (guint i = 0; i < left->len && !legio_solver_is_stopped (solver); i++)
    {
      const LegioPlan *a = left->pdata[i];

      legio_solver_report_progress (solver);
      LEGIO_FOREACH (const LegioPlan, b, right)
        {
          LegioPlan plan = {
            .penalty = a->penalty + b->penalty,
            .spent = a->spent + b->spent,
            .bound_sums = a->bound_sums + b->bound_sums,
            .left = a,
            .right = b,
          };
          const LegioPruning pruning = prune (&plan, data);

          solver->n_steps++;
          if (pruning == LEGIO_PRUNE_REST || legio_solver_is_stopped (solver))
            break;
          if (pruning == LEGIO_PRUNE_NONE)
            keep_if_best (solver, joined, by_state, &plan);
        }
    }
  return joined;
}

LegioSpendRange
legio_plan_set_range (const GPtrArray *set, guint n_plans)
{
  LegioSpendRange range = { G_MAXINT64, 0 };

  for (guint i = 0; i < n_plans; i++)
    {
      const LegioPlan *plan = set->pdata[i];

      range.least = MIN (range.least, plan->spent);
      range.most = MAX (range.most, plan->spent);
    }
  return range;
}

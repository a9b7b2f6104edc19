/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/plan.h"

#include "core/army/fit/solver/ladder.h"

/* Looking a plan up takes about as long as this many turns of the other loops. */
#define TURNS_TO_OFFER 8

static GPtrArray *
empty_part (LegioSolver *solver)
{
  GPtrArray *part = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_add (solver->parts, part);
  return part;
}

GPtrArray *
legio_plans_new (LegioSolver *solver)
{
  GPtrArray *part = empty_part (solver);

  legio_plans_add (solver, part, &(LegioPlan){ 0 });
  return part;
}

void
legio_plans_add (LegioSolver *solver, GPtrArray *part, const LegioPlan *plan)
{
  g_ptr_array_add (part, g_memdup2 (plan, sizeof *plan));
  solver->n_plans++;
}

/* NOLINTBEGIN(misc-no-recursion): a right side is a ladder or a knot, so these go three deep. */

/* Plans of one part have the same shape, so they can be followed back until their ways meet. */
static void
break_tie (LegioSolver *solver, const LegioPlan *a, const LegioPlan *b, LegioTie *tie)
{
  for (; a != b; a = a->left, b = b->left)
    {
      solver->turns += 1 + ABS ((gint64) a->height - b->height);
      if (a->height != b->height)
        legio_ladder_break_tie (a, b, tie);
      break_tie (solver, a->right, b->right, tie);
    }
}

void
legio_plan_hand_out (const LegioPlan *plan, guint *counts)
{
  for (; plan != NULL; plan = plan->left)
    {
      legio_ladder_hand_out (plan, counts);
      legio_plan_hand_out (plan->right, counts);
    }
}

/* NOLINTEND(misc-no-recursion) */

static gboolean
is_better (LegioSolver *solver, const LegioPlan *a, const LegioPlan *b)
{
  LegioTie tie = { G_MAXUINT, FALSE };

  if (a->penalty != b->penalty)
    return a->penalty < b->penalty;

  break_tie (solver, a, b, &tie);
  return tie.first_keeps_it;
}

static guint
hash_outcome (gconstpointer data)
{
  const LegioPlan *plan = data;
  const guint64 golden_ratio = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);

  return (guint) plan->spent + (guint) (plan->tallies * golden_ratio >> 32);
}

static gboolean
same_outcome (gconstpointer a, gconstpointer b)
{
  const LegioPlan *first = a;
  const LegioPlan *second = b;

  return first->spent == second->spent && first->tallies == second->tallies;
}

static void
offer (LegioSolver *solver, GPtrArray *part, GHashTable *by_outcome, const LegioPlan *plan)
{
  LegioPlan *rival = g_hash_table_lookup (by_outcome, plan);

  solver->turns += TURNS_TO_OFFER;
  if (rival == NULL)
    {
      legio_plans_add (solver, part, plan);
      g_hash_table_add (by_outcome, part->pdata[part->len - 1]);
    }
  else if (is_better (solver, plan, rival))
    *rival = *plan;
}

GPtrArray *
legio_plans_join (LegioSolver *solver, const GPtrArray *left, const GPtrArray *right,
                  LegioPlanFilter filter, gconstpointer data)
{
  g_autoptr (GHashTable) by_outcome = g_hash_table_new (hash_outcome, same_outcome);
  GPtrArray *joined = empty_part (solver);

  LEGIO_FOREACH (const LegioPlan, a, left)
    LEGIO_FOREACH (const LegioPlan, b, right)
      {
        LegioPlan plan = {
          .penalty = a->penalty + b->penalty,
          .spent = a->spent + b->spent,
          .tallies = a->tallies + b->tallies,
          .left = a,
          .right = b,
        };
        const LegioPlanFate fate = filter (&plan, data);

        solver->turns++;
        if (fate == LEGIO_PLAN_DROP_REST || legio_solver_is_spent (solver))
          break;
        if (fate == LEGIO_PLAN_KEEP)
          offer (solver, joined, by_outcome, &plan);
      }
  legio_progress_report (solver->progress, (double) solver->turns / LEGIO_SOLVER_MAX_TURNS);
  return joined;
}

LegioSpan
legio_plans_span (const GPtrArray *part, guint n_plans)
{
  LegioSpan span = { G_MAXINT64, 0 };

  for (guint i = 0; i < n_plans; i++)
    {
      const LegioPlan *plan = part->pdata[i];

      span.least = MIN (span.least, plan->spent);
      span.most = MAX (span.most, plan->spent);
    }
  return span;
}

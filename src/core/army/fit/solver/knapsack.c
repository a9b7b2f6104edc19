/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/knapsack.h"

#include "core/army/fit/solver/knot.h"
#include "core/army/fit/solver/reach.h"
#include "core/army/fit/solver/settle.h"

/* Penalties are multiplied by this, so that a whole number is a fine enough reward for a coin. */
#define FINENESS 1024

static void
bound_free (gpointer data)
{
  LegioBound *bound = data;

  g_array_unref (bound->items);
  g_free (bound);
}

LegioKnapsack *
legio_knapsack_new (LegioPoints limit, guint n_items)
{
  LegioKnapsack *knapsack = g_new (LegioKnapsack, 1);

  knapsack->limit = limit;
  knapsack->items = g_new0 (LegioItem, n_items);
  knapsack->n_items = n_items;
  knapsack->bounds = g_ptr_array_new_with_free_func (bound_free);
  return knapsack;
}

void
legio_knapsack_free (LegioKnapsack *knapsack)
{
  g_ptr_array_unref (knapsack->bounds);
  g_free (knapsack->items);
  g_free (knapsack);
}

void
legio_knapsack_add_bound (LegioKnapsack *knapsack, GArray *items, guint min, guint max)
{
  const LegioBound bound = { g_array_ref (items), min, max };

  g_ptr_array_add (knapsack->bounds, g_memdup2 (&bound, sizeof bound));
}

static void
set_scale (LegioSolver *solver)
{
  LegioPoints left = solver->knapsack->limit;
  LegioPoints used = 0;

  for (guint i = 0; i < solver->knapsack->n_items; i++)
    {
      const LegioItem *item = &solver->knapsack->items[i];

      if (item->fixed)
        left -= item->count * item->cost;
      else
        used += item->count * item->cost;
    }
  solver->numerator = (LegioPenalty) (used > 0 ? left : 1) * FINENESS;
  solver->denominator = (LegioPenalty) (used > 0 ? used : 1) * FINENESS;
}

static LegioPoints
greatest_common_divisor (LegioPoints a, LegioPoints b)
{
  while (b != 0)
    {
      const LegioPoints rest = a % b;

      a = b;
      b = rest;
    }
  return a;
}

/* Fails if the items' `min` cost too much already. */
static gboolean
set_room (LegioSolver *solver)
{
  LegioPoints left = solver->knapsack->limit;
  LegioPoints coin = 0;

  for (guint i = 0; i < solver->knapsack->n_items; i++)
    {
      const LegioItem *item = &solver->knapsack->items[i];

      left -= item->min * item->cost;
      if (item->min < item->max)
        coin = greatest_common_divisor (item->cost, coin);
    }
  solver->coin = MAX (coin, 1);
  solver->room = left / solver->coin;
  return left >= 0;
}

static LegioKnapsackResult
solve_under (LegioSolver *solver, const GPtrArray *bounds, guint *counts)
{
  g_autoptr (GPtrArray) ladders = legio_ladders_build (solver, bounds);
  g_autoptr (GPtrArray) parts = legio_knots_tie (solver, ladders);
  gint64 total = 0;
  const LegioPlan *best =
      legio_reach_highest (solver, parts, &total) ? legio_settle (solver, parts, total) : NULL;

  if (best == NULL)
    return legio_solver_is_spent (solver) ? LEGIO_KNAPSACK_TOO_HARD : LEGIO_KNAPSACK_IMPOSSIBLE;

  for (guint i = 0; i < solver->knapsack->n_items; i++)
    counts[i] = solver->knapsack->items[i].min;
  legio_plan_hand_out (best, counts);
  return LEGIO_KNAPSACK_SOLVED;
}

/* Returns whether there were any. */
static gboolean
add_broken_bounds (GPtrArray *heeded, const LegioKnapsack *knapsack, const guint *counts)
{
  const guint before = heeded->len;

  LEGIO_FOREACH (LegioBound, bound, knapsack->bounds)
    {
      guint sum = 0;

      for (guint i = 0; i < bound->items->len; i++)
        sum += counts[g_array_index (bound->items, guint, i)];
      if (sum < bound->min || sum > bound->max)
        g_ptr_array_add (heeded, bound);
    }
  return heeded->len > before;
}

/* Bounds are dear, and most never bite. So each is left out until an answer breaks it: the best
 * answer under some of them, if it meets the rest, is the best under all. */
LegioKnapsackResult
legio_knapsack_solve (const LegioKnapsack *knapsack, guint *counts, LegioProgress *progress)
{
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GPtrArray) heeded = g_ptr_array_new ();
  LegioSolver solver = { knapsack, progress, .parts = parts };
  LegioKnapsackResult result;

  set_scale (&solver);
  if (!set_room (&solver))
    return LEGIO_KNAPSACK_IMPOSSIBLE;

  do
    {
      g_ptr_array_set_size (parts, 0);
      solver.n_plans = 0;
      result = solve_under (&solver, heeded, counts);
    }
  while (result == LEGIO_KNAPSACK_SOLVED && add_broken_bounds (heeded, knapsack, counts));
  return result;
}

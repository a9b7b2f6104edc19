/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/settle.h"

/* What a plan for the parts so far must keep to. */
typedef struct {
  LegioPenalty allowance;
  LegioSpan spent;
} Window;

static LegioPenalty
net_penalty (const LegioPlan *plan, LegioPenalty reward)
{
  return plan->penalty - reward * plan->spent;
}

static const LegioPlan *
find_favourite (const GPtrArray *part, LegioPenalty reward)
{
  const LegioPlan *favourite = part->pdata[0];

  LEGIO_FOREACH (const LegioPlan, plan, part)
    if (net_penalty (plan, reward) < net_penalty (favourite, reward))
      favourite = plan;
  return favourite;
}

static gint64
favourites_spend (const GPtrArray *parts, LegioPenalty reward)
{
  gint64 spent = 0;

  LEGIO_FOREACH (const GPtrArray, part, parts)
    spent += find_favourite (part, reward)->spent;
  return spent;
}

/* Any reward would give the right answer. A good one gives it sooner. */
static LegioPenalty
find_reward (const LegioSolver *solver, const GPtrArray *parts, gint64 total)
{
  LegioPenalty low = -solver->denominator;
  LegioPenalty high = solver->denominator;

  while (favourites_spend (parts, low) > total)
    low *= 2;
  while (favourites_spend (parts, high) < total)
    high *= 2;

  while (high - low > 1)
    {
      const LegioPenalty middle = (low + high) / 2;

      if (favourites_spend (parts, middle) < total)
        low = middle;
      else
        high = middle;
    }
  return high;
}

static int
compare_penalties (gconstpointer a, gconstpointer b)
{
  const LegioPlan *first = *(LegioPlan *const *) a;
  const LegioPlan *second = *(LegioPlan *const *) b;

  return (first->penalty > second->penalty) - (first->penalty < second->penalty);
}

/* Puts each plan's regret in place of its penalty, and the least first. */
static void
rank_by_regret (GPtrArray *part, LegioPenalty reward)
{
  const LegioPenalty best = net_penalty (find_favourite (part, reward), reward);

  LEGIO_FOREACH (LegioPlan, plan, part)
    plan->penalty = net_penalty (plan, reward) - best;
  g_ptr_array_sort (part, compare_penalties);
}

static LegioSpan
span_within (const GPtrArray *part, LegioPenalty allowance)
{
  guint n_plans = 0;

  while (n_plans < part->len && ((LegioPlan *) part->pdata[n_plans])->penalty <= allowance)
    n_plans++;
  return legio_plans_span (part, n_plans);
}

static LegioPlanFate
check_window (LegioPlan *plan, gconstpointer data)
{
  const Window *window = data;

  if (plan->penalty > window->allowance)
    return LEGIO_PLAN_DROP_REST;
  if (plan->spent < window->spent.least || plan->spent > window->spent.most)
    return LEGIO_PLAN_DROP;
  return LEGIO_PLAN_KEEP;
}

/* The window leaves the parts still to come a sum that they can spend, so it closes on the total.
 */
static const LegioPlan *
search (LegioSolver *solver, const GPtrArray *parts, gint64 total, LegioPenalty allowance)
{
  const GPtrArray *so_far = legio_plans_new (solver);
  Window window = { allowance, { total, total } };

  LEGIO_FOREACH (const GPtrArray, part, parts)
    {
      const LegioSpan span = span_within (part, allowance);

      window.spent.least -= span.most;
      window.spent.most -= span.least;
    }

  LEGIO_FOREACH (const GPtrArray, part, parts)
    {
      const LegioSpan span = span_within (part, allowance);

      window.spent.least += span.most;
      window.spent.most += span.least;
      so_far = legio_plans_join (solver, so_far, part, check_window, &window);
      if (so_far->len == 0)
        return NULL;
    }
  return so_far->pdata[0];
}

const LegioPlan *
legio_settle (LegioSolver *solver, const GPtrArray *parts, gint64 total)
{
  const LegioPenalty reward = find_reward (solver, parts, total);
  const LegioPlan *best = NULL;

  LEGIO_FOREACH (GPtrArray, part, parts)
    rank_by_regret (part, reward);

  for (LegioPenalty allowance = 1; best == NULL && !legio_solver_is_spent (solver); allowance *= 2)
    best = search (solver, parts, total, allowance);
  return legio_solver_is_spent (solver) ? NULL : best;
}

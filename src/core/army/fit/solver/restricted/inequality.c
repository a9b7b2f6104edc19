/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/restricted/inequality.h"

/* `sign` is 1 for the bound's `max`, and −1 for its `min`. */
static void
set_terms (LegioInequality *inequality, const LegioKnapsack *knapsack, const LegioBound *bound,
           gint64 sign)
{
  const gint64 figure = sign > 0 ? bound->max : bound->min;
  const gint64 per = MAX (bound->per, 1);

  for (guint i = 0; i < bound->items->len; i++)
    {
      const guint item = g_array_index (bound->items, guint, i);

      inequality->terms[item].weight = sign * (bound->in_points ? knapsack->items[item].cost : per);
    }

  inequality->modulus = 1;
  if (bound->per == 0)
    {
      inequality->leeway.slack = sign * figure;
      return;
    }

  /* A minimum's residue counts down from per − 1, which keeps its remainder from being negative. */
  inequality->leeway.slack = sign > 0 ? 0 : figure * (per - 1);
  for (guint i = 0; i < bound->of->len; i++)
    inequality->terms[g_array_index (bound->of, guint, i)].weight -= sign * figure;

  /* For one unit in so many, the linear relaxation is exact. */
  if (figure <= 1)
    return;
  inequality->modulus = per;
  inequality->factor = figure;
  inequality->leeway.residue = sign > 0 ? 0 : per - 1;
  for (guint i = 0; i < bound->of->len; i++)
    inequality->terms[g_array_index (bound->of, guint, i)].advance = sign > 0 ? 1 : per - 1;
}

/* Takes the items' `min` out of the leeway, and divides by what the weights have in common. */
static void
normalize (LegioInequality *inequality, const LegioKnapsack *knapsack)
{
  LegioLeeway *leeway = &inequality->leeway;
  gint64 divisor = inequality->factor;

  for (guint i = 0; i < knapsack->n_items; i++)
    {
      const LegioKnapsackItem *item = &knapsack->items[i];
      LegioTerm *term = &inequality->terms[i];

      leeway->slack -= term->weight * item->min;
      leeway->residue = (leeway->residue + term->advance * item->min) % inequality->modulus;
      if (item->min < item->max)
        divisor = legio_greatest_common_divisor (ABS (term->weight), divisor);
    }
  if (divisor == 0)
    return;

  for (guint i = 0; i < knapsack->n_items; i++)
    inequality->terms[i].weight /= divisor;
  inequality->factor /= divisor;
  leeway->slack = leeway->slack / divisor - (leeway->slack % divisor < 0);
}

static void
add_side (GPtrArray *inequalities, LegioSolver *solver, const LegioBound *bound, gint64 sign)
{
  const gsize size = sizeof (LegioInequality) + solver->knapsack->n_items * sizeof (LegioTerm);
  LegioInequality *inequality;

  if (!legio_solver_reserve (solver, size))
    return;

  inequality = g_malloc0 (size);
  set_terms (inequality, solver->knapsack, bound, sign);
  normalize (inequality, solver->knapsack);
  g_ptr_array_add (inequalities, inequality);
}

GPtrArray *
legio_inequalities_new (LegioSolver *solver, const GPtrArray *bounds)
{
  GPtrArray *inequalities = g_ptr_array_new_with_free_func (g_free);

  LEGIO_FOREACH (const LegioBound, bound, bounds)
    {
      if (bound->min > 0)
        add_side (inequalities, solver, bound, -1);
      if (bound->max != G_MAXUINT)
        add_side (inequalities, solver, bound, 1);
    }
  return inequalities;
}

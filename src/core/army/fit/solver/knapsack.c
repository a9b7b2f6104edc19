/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/knapsack.h"

static void
bound_free (gpointer data)
{
  LegioBound *bound = data;

  g_array_unref (bound->items);
  g_clear_pointer (&bound->of, g_array_unref);
  g_free (bound->reason);
  g_free (bound);
}

LegioKnapsack *
legio_knapsack_new (LegioPoints limit, guint n_items)
{
  LegioKnapsack *knapsack = g_new (LegioKnapsack, 1);

  knapsack->limit = limit;
  knapsack->items = g_new0 (LegioKnapsackItem, n_items);
  knapsack->n_items = n_items;
  knapsack->bounds = g_ptr_array_new_with_free_func (bound_free);
  knapsack->exclusions = g_ptr_array_new ();
  return knapsack;
}

void
legio_knapsack_free (LegioKnapsack *knapsack)
{
  g_ptr_array_unref (knapsack->bounds);
  g_ptr_array_unref (knapsack->exclusions);
  g_free (knapsack->items);
  g_free (knapsack);
}

LegioBound *
legio_knapsack_add_bound (LegioKnapsack *knapsack, GArray *items, guint min, guint max)
{
  LegioBound *bound = g_new (LegioBound, 1);

  *bound = (LegioBound){ g_array_ref (items), min, max };
  g_ptr_array_add (knapsack->bounds, bound);
  return bound;
}

static gint64
sum_items (const LegioKnapsack *knapsack, const GArray *items, const guint *counts,
           gboolean in_points)
{
  gint64 sum = 0;

  for (guint i = 0; i < items->len; i++)
    {
      const guint item = g_array_index (items, guint, i);

      sum += counts[item] * (in_points ? knapsack->items[item].cost : 1);
    }
  return sum;
}

gboolean
legio_bound_holds (const LegioBound *bound, const LegioKnapsack *knapsack, const guint *counts)
{
  const gint64 sum = sum_items (knapsack, bound->items, counts, bound->in_points);
  const gint64 times =
      bound->per > 0 ? sum_items (knapsack, bound->of, counts, FALSE) / bound->per : 1;

  return (bound->min == 0 || sum >= bound->min * times) &&
         (bound->max == G_MAXUINT || sum <= bound->max * times);
}

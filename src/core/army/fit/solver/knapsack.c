/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/knapsack.h"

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
  knapsack->items = g_new0 (LegioKnapsackItem, n_items);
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

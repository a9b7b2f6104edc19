/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/component.h"

#define BOUND_SUM_BITS 64

/* A bound's bit field in a plan's `bound_sums`. It counts units over the items' `min`. */
typedef struct {
  gint64 min;
  gint64 max;
  guint n_units;     /* that all of its groups could take */
  guint groups_left; /* to be joined */
  guint64 one;       /* the lowest bit of the field */
  guint64 mask;
} BoundSum;

typedef struct {
  LegioSolver *solver;
  GPtrArray *groups;
  GPtrArray *plan_sets; /* one for each group */
  GHashTable *sums;     /* from LegioBound to BoundSum */
  GPtrArray *changing;  /* of BoundSum: those of the group that is being joined */
} Component;

static void
add_group (Component *component, LegioCostGroup *group)
{
  GPtrArray *plans = legio_plan_set_new_for_group (component->solver, group);

  g_ptr_array_add (component->groups, group);
  g_ptr_array_add (component->plan_sets, plans);
  LEGIO_FOREACH (LegioBound, bound, group->bounds)
    {
      BoundSum *sum = g_hash_table_lookup (component->sums, bound);

      if (sum == NULL)
        {
          gint64 least = 0;

          for (guint i = 0; i < bound->items->len; i++)
            least += component->solver->knapsack->items[g_array_index (bound->items, guint, i)].min;
          sum = g_memdup2 (&(BoundSum){ bound->min - least, bound->max - least }, sizeof *sum);
          g_hash_table_insert (component->sums, bound, sum);
        }
      sum->n_units += plans->len - 1;
      sum->groups_left++;
    }
}

/* Removes and returns the first of `groups` that shares a bound with the component, or NULL. */
static LegioCostGroup *
take_linked_group (const Component *component, GPtrArray *groups)
{
  for (guint i = 0; i < groups->len && !legio_solver_is_stopped (component->solver); i++)
    LEGIO_FOREACH (const LegioBound, bound, ((LegioCostGroup *) groups->pdata[i])->bounds)
      if (g_hash_table_contains (component->sums, bound))
        return g_ptr_array_remove_index (groups, i);
  return NULL;
}

/* Fails if they need more bits than a plan has. */
static gboolean
assign_bit_fields (Component *component)
{
  g_autoptr (GList) sums = g_hash_table_get_values (component->sums);
  guint shift = 0;

  for (const GList *link = sums; link != NULL; link = link->next)
    {
      BoundSum *sum = link->data;
      /* A join stops at the first unit over `max`, so the field must hold that too. */
      const guint width = g_bit_storage (CLAMP (sum->max, 0, sum->n_units) + 1);

      if (shift + width > BOUND_SUM_BITS)
        return FALSE;
      sum->one = (guint64) 1 << shift;
      sum->mask = (((guint64) 1 << width) - 1) << shift;
      shift += width;
    }
  return TRUE;
}

/* A bound's sum is cleared after its last group, so that plans differing only in it are merged. */
static LegioPruning
prune_by_bounds (LegioPlan *plan, gconstpointer data)
{
  const Component *component = data;
  LegioPruning pruning = LEGIO_PRUNE_NONE;

  LEGIO_FOREACH (const BoundSum, sum, component->changing)
    {
      const gint64 n_units = (gint64) ((plan->bound_sums & sum->mask) / sum->one);

      if (n_units > sum->max)
        return LEGIO_PRUNE_REST;
      if (sum->groups_left > 0)
        continue;

      if (n_units < sum->min)
        pruning = LEGIO_PRUNE_PLAN;
      plan->bound_sums &= ~sum->mask;
    }
  return plan->spent > component->solver->capacity ? LEGIO_PRUNE_REST : pruning;
}

static GPtrArray *
join_group (Component *component, const GPtrArray *so_far, guint index)
{
  const LegioCostGroup *group = component->groups->pdata[index];
  const GPtrArray *plans = component->plan_sets->pdata[index];
  guint64 ones = 0;

  g_ptr_array_set_size (component->changing, 0);
  LEGIO_FOREACH (const LegioBound, bound, group->bounds)
    {
      BoundSum *sum = g_hash_table_lookup (component->sums, bound);

      sum->groups_left--;
      ones += sum->one;
      g_ptr_array_add (component->changing, sum);
    }

  LEGIO_FOREACH (LegioPlan, plan, plans)
    plan->bound_sums = plan->n_units * ones;
  return legio_plan_set_join (component->solver, so_far, plans, prune_by_bounds, component);
}

/* Removes the component of the first of the `remaining` groups, and returns its plan set. */
static GPtrArray *
take_component (LegioSolver *solver, GPtrArray *remaining)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new ();
  g_autoptr (GPtrArray) plan_sets = g_ptr_array_new ();
  g_autoptr (GHashTable) sums = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) changing = g_ptr_array_new ();
  Component component = { solver, groups, plan_sets, sums, changing };
  GPtrArray *joined = legio_plan_set_new (solver);

  for (LegioCostGroup *group = g_ptr_array_remove_index (remaining, 0); group != NULL;
       group = take_linked_group (&component, remaining))
    add_group (&component, group);

  if (!assign_bit_fields (&component))
    legio_solver_stop (solver);
  for (guint i = 0; i < groups->len && !legio_solver_is_stopped (solver); i++)
    joined = join_group (&component, joined, i);
  return joined;
}

GPtrArray *
legio_components_new (LegioSolver *solver, const GPtrArray *groups)
{
  g_autoptr (GPtrArray) bounded = g_ptr_array_new ();
  GPtrArray *components = g_ptr_array_new ();

  LEGIO_FOREACH (LegioCostGroup, group, groups)
    if (group->bounds->len == 0)
      g_ptr_array_add (components, legio_plan_set_new_for_group (solver, group));
    else
      g_ptr_array_add (bounded, group);

  while (bounded->len > 0 && !legio_solver_is_stopped (solver))
    g_ptr_array_add (components, take_component (solver, bounded));
  return components;
}

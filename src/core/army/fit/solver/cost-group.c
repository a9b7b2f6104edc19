/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/cost-group.h"

typedef struct {
  guint index;
  const LegioKnapsackItem *item;
  guint count;                   /* allocated so far, its `min` included */
  LegioPenalty marginal_penalty; /* of one more */

  /* The range of the group's units over which it has its original count. */
  guint kept_from;
  guint kept_below;
} Member;

static void
group_free (gpointer data)
{
  LegioCostGroup *group = data;

  g_ptr_array_unref (group->bounds);
  g_ptr_array_unref (group->members);
  g_sequence_free (group->queue);
  g_ptr_array_unref (group->order);
  g_free (group);
}

/* Among units of equal penalty, those that bring an item back to its original count come first,
 * earliest item first, and those that take one past it come last, earliest item last. */
static gint64
priority (const Member *member)
{
  const gint64 weight = G_MAXUINT - member->index;

  if (member->count + 1 == member->item->count)
    return weight;
  return member->count == member->item->count ? -weight : 0;
}

static int
compare_members (gconstpointer a, gconstpointer b, gpointer data)
{
  const Member *first = a;
  const Member *second = b;

  if (first->marginal_penalty != second->marginal_penalty)
    return first->marginal_penalty < second->marginal_penalty ? -1 : 1;
  if (priority (first) != priority (second))
    return priority (first) > priority (second) ? -1 : 1;
  return first->index < second->index ? -1 : first->index > second->index;
}

/* Also queues the member for its next unit. */
static void
set_count (LegioCostGroup *group, const LegioSolver *solver, Member *member, guint count)
{
  const LegioKnapsackItem *item = member->item;

  if (count == item->count)
    member->kept_from = group->order->len;
  if (count == item->count + 1)
    member->kept_below = group->order->len;

  /* (x + 1 − t)² − (x − t)² = 2x + 1 − 2t */
  member->count = count;
  member->marginal_penalty =
      solver->denominator * (2 * count + 1) - 2 * solver->numerator * item->count;
  if (count < item->max)
    g_sequence_insert_sorted (group->queue, member, compare_members, NULL);
}

/* Whether any answer could use another unit. The capacity does not limit a group that costs
 * nothing, but only a bound's `min` is a reason to take it past its targets. */
static gboolean
can_use_unit (const LegioCostGroup *group, const LegioSolver *solver, const Member *next)
{
  const guint n_units = group->order->len;
  gboolean useful = group->cost > 0 || next->marginal_penalty <= 0;

  LEGIO_FOREACH (const LegioBound, bound, group->bounds)
    {
      if (n_units >= bound->max)
        return FALSE;
      useful |= n_units < bound->min;
    }
  return useful && (n_units + 1) * group->cost <= solver->capacity;
}

gboolean
legio_cost_group_allocate (LegioCostGroup *group, const LegioSolver *solver, LegioPenalty *penalty)
{
  GSequenceIter *first = g_sequence_get_begin_iter (group->queue);
  Member *member = g_sequence_iter_is_end (first) ? NULL : g_sequence_get (first);

  if (member == NULL || !can_use_unit (group, solver, member))
    return FALSE;

  *penalty = member->marginal_penalty;
  g_sequence_remove (first);
  g_ptr_array_add (group->order, member);
  set_count (group, solver, member, member->count + 1);
  return TRUE;
}

/* Returns a GPtrArray of LegioBound for each item. */
static GPtrArray *
list_bounds_by_item (guint n_items, const GPtrArray *bounds)
{
  GPtrArray *by_item = g_ptr_array_new_full (n_items, (GDestroyNotify) g_ptr_array_unref);

  for (guint i = 0; i < n_items; i++)
    g_ptr_array_add (by_item, g_ptr_array_new ());
  LEGIO_FOREACH (LegioBound, bound, bounds)
    for (guint i = 0; i < bound->items->len; i++)
      g_ptr_array_add (by_item->pdata[g_array_index (bound->items, guint, i)], bound);
  return by_item;
}

static LegioCostGroup *
find_or_add_group (GPtrArray *groups, gint64 cost, GPtrArray *bounds)
{
  LegioCostGroup *added;

  LEGIO_FOREACH (LegioCostGroup, group, groups)
    if (group->cost == cost && group->bounds->len == bounds->len &&
        (bounds->len == 0 ||
         memcmp (group->bounds->pdata, bounds->pdata, bounds->len * sizeof (gpointer)) == 0))
      return group;

  added = g_new0 (LegioCostGroup, 1);
  added->cost = cost;
  added->bounds = g_ptr_array_ref (bounds);
  added->members = g_ptr_array_new_with_free_func (g_free);
  added->queue = g_sequence_new (NULL);
  added->order = g_ptr_array_new ();
  g_ptr_array_add (groups, added);
  return added;
}

GPtrArray *
legio_cost_groups_new (const LegioSolver *solver, const GPtrArray *bounds)
{
  const LegioKnapsack *knapsack = solver->knapsack;
  g_autoptr (GPtrArray) by_item = list_bounds_by_item (knapsack->n_items, bounds);
  GPtrArray *groups = g_ptr_array_new_with_free_func (group_free);

  for (guint i = 0; i < knapsack->n_items && !legio_solver_is_stopped (solver); i++)
    {
      const LegioKnapsackItem *item = &knapsack->items[i];
      LegioCostGroup *group =
          find_or_add_group (groups, item->cost / solver->divisor, by_item->pdata[i]);
      Member *member = g_new (Member, 1);

      *member = (Member){ i, item, .kept_from = G_MAXUINT, .kept_below = G_MAXUINT };
      if (item->min < item->max)
        group->sample_item = i;
      g_ptr_array_add (group->members, member);
      set_count (group, solver, member, item->min);
    }
  return groups;
}

static gboolean
is_kept (const Member *member, guint n_units)
{
  return n_units >= member->kept_from && n_units < member->kept_below;
}

void
legio_cost_group_break_tie (const LegioCostGroup *group, guint first, guint second,
                            LegioTieBreak *tie)
{
  for (guint i = MIN (first, second); i < MAX (first, second); i++)
    {
      const Member *member = group->order->pdata[i];
      const gboolean kept = is_kept (member, first);

      if (member->index < tie->item && kept != is_kept (member, second))
        *tie = (LegioTieBreak){ member->index, kept };
    }
}

void
legio_cost_group_add_counts (const LegioCostGroup *group, guint n_units, guint *counts)
{
  for (guint i = 0; i < n_units; i++)
    counts[((const Member *) group->order->pdata[i])->index]++;
}

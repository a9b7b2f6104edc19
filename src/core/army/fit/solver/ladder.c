/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/ladder.h"

typedef struct {
  guint index;
  const LegioItem *item;

  /* While the ladder is being built: its units so far, and what one more would add. */
  guint units;
  LegioPenalty next_penalty;

  /* The heights at which it has the count that it came with. */
  guint kept_from;
  guint kept_below;
} Member;

static void
ladder_free (gpointer data)
{
  LegioLadder *ladder = data;

  g_ptr_array_unref (ladder->bounds);
  g_ptr_array_unref (ladder->rungs);
  g_array_unref (ladder->members);
  g_free (ladder);
}

/* Among equal rungs, those that bring an item back to its count come first, earliest item first,
 * and those that take one past its count come last, earliest item last. */
static gint64
urgency (const Member *member)
{
  const gint64 weight = G_MAXUINT - member->index;

  if (member->units + 1 == member->item->count)
    return weight;
  return member->units == member->item->count ? -weight : 0;
}

static int
compare_next_rungs (gconstpointer a, gconstpointer b, gpointer data)
{
  const Member *first = a;
  const Member *second = b;

  if (first->next_penalty != second->next_penalty)
    return first->next_penalty < second->next_penalty ? -1 : 1;
  if (urgency (first) != urgency (second))
    return urgency (first) > urgency (second) ? -1 : 1;
  return first->index < second->index ? -1 : first->index > second->index;
}

/* Notes that the member has `units` from this height on, and queues it for one more. */
static void
advance (const LegioSolver *solver, GSequence *queue, Member *member, guint units, guint height)
{
  const LegioItem *item = member->item;

  if (units == item->count)
    member->kept_from = height;
  if (units == item->count + 1)
    member->kept_below = height;

  /* (x + 1 − t)² − (x − t)² = 2x + 1 − 2t */
  member->units = units;
  member->next_penalty =
      solver->denominator * (2 * units + 1) - 2 * solver->numerator * item->count;
  if (units < item->max)
    g_sequence_insert_sorted (queue, member, compare_next_rungs, NULL);
}

/* Whether any answer could take one rung more than `top`. The limit puts no end to a ladder that
 * costs nothing, but only a bound's `min` is a reason to take it past its targets. */
static gboolean
may_climb (const LegioSolver *solver, const LegioPlan *top, const Member *next)
{
  gboolean wanted = top->ladder->cost > 0 || next->next_penalty <= 0;

  LEGIO_FOREACH (const LegioBound, bound, top->ladder->bounds)
    {
      if (top->height >= bound->max)
        return FALSE;
      wanted |= top->height < bound->min;
    }
  return wanted && top->spent + top->ladder->cost <= solver->room;
}

static void
build_rungs (LegioSolver *solver, LegioLadder *ladder)
{
  g_autoptr (GSequence) queue = g_sequence_new (NULL);
  LegioPlan top = { .ladder = ladder };

  for (guint i = 0; i < ladder->members->len; i++)
    {
      Member *member = &g_array_index (ladder->members, Member, i);

      advance (solver, queue, member, member->item->min, 0);
    }

  ladder->plans = legio_plans_new (solver);
  while (!g_sequence_is_empty (queue) && !legio_solver_is_spent (solver))
    {
      GSequenceIter *first = g_sequence_get_begin_iter (queue);
      Member *member = g_sequence_get (first);

      if (!may_climb (solver, &top, member))
        break;

      top.penalty += member->next_penalty;
      top.spent += ladder->cost;
      top.height++;
      legio_plans_add (solver, ladder->plans, &top);
      g_ptr_array_add (ladder->rungs, member);

      g_sequence_remove (first);
      advance (solver, queue, member, member->units + 1, top.height);
    }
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

static LegioLadder *
find_or_add_ladder (GPtrArray *ladders, gint64 cost, GPtrArray *bounds)
{
  LegioLadder *added;

  LEGIO_FOREACH (LegioLadder, ladder, ladders)
    if (ladder->cost == cost && ladder->bounds->len == bounds->len &&
        (bounds->len == 0 ||
         memcmp (ladder->bounds->pdata, bounds->pdata, bounds->len * sizeof (gpointer)) == 0))
      return ladder;

  added = g_new0 (LegioLadder, 1);
  added->cost = cost;
  added->bounds = g_ptr_array_ref (bounds);
  added->members = g_array_new (FALSE, FALSE, sizeof (Member));
  added->rungs = g_ptr_array_new ();
  g_ptr_array_add (ladders, added);
  return added;
}

GPtrArray *
legio_ladders_build (LegioSolver *solver, const GPtrArray *bounds)
{
  const LegioKnapsack *knapsack = solver->knapsack;
  g_autoptr (GPtrArray) by_item = list_bounds_by_item (knapsack->n_items, bounds);
  GPtrArray *ladders = g_ptr_array_new_with_free_func (ladder_free);

  for (guint i = 0; i < knapsack->n_items; i++)
    {
      const LegioItem *item = &knapsack->items[i];
      const Member member = { i, item, .kept_from = G_MAXUINT, .kept_below = G_MAXUINT };
      LegioLadder *ladder =
          find_or_add_ladder (ladders, item->cost / solver->coin, by_item->pdata[i]);

      g_array_append_val (ladder->members, member);
    }

  LEGIO_FOREACH (LegioLadder, ladder, ladders)
    build_rungs (solver, ladder);
  return ladders;
}

static gboolean
is_kept (const Member *member, guint height)
{
  return height >= member->kept_from && height < member->kept_below;
}

void
legio_ladder_break_tie (const LegioPlan *first, const LegioPlan *second, LegioTie *tie)
{
  const LegioPlan *higher = first->height > second->height ? first : second;

  for (guint i = MIN (first->height, second->height); i < higher->height; i++)
    {
      const Member *member = higher->ladder->rungs->pdata[i];
      const gboolean kept = is_kept (member, first->height);

      if (member->index < tie->item && kept != is_kept (member, second->height))
        *tie = (LegioTie){ member->index, kept };
    }
}

void
legio_ladder_hand_out (const LegioPlan *plan, guint *counts)
{
  for (guint i = 0; i < plan->height; i++)
    counts[((const Member *) plan->ladder->rungs->pdata[i])->index]++;
}

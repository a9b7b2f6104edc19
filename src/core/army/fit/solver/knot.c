/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/knot.h"

#define TALLY_BITS 64

/* A bound's field within a plan's `tallies`. It counts rungs, so the items' `min` are left out. */
typedef struct {
  gint64 min;
  gint64 max;
  guint rungs;        /* on all of its ladders */
  guint ladders_left; /* to be joined */
  guint64 one;        /* the lowest bit of the field */
  guint64 mask;
} Tally;

typedef struct {
  LegioSolver *solver;
  GPtrArray *ladders;
  GHashTable *tallies; /* from LegioBound to Tally */
  GPtrArray *in_hand;  /* of Tally: those of the ladder that is being joined */
} Knot;

static void
add_ladder (Knot *knot, LegioLadder *ladder)
{
  g_ptr_array_add (knot->ladders, ladder);
  LEGIO_FOREACH (LegioBound, bound, ladder->bounds)
    {
      Tally *tally = g_hash_table_lookup (knot->tallies, bound);

      if (tally == NULL)
        {
          gint64 paid = 0;

          for (guint i = 0; i < bound->items->len; i++)
            paid += knot->solver->knapsack->items[g_array_index (bound->items, guint, i)].min;
          tally = g_memdup2 (&(Tally){ bound->min - paid, bound->max - paid }, sizeof *tally);
          g_hash_table_insert (knot->tallies, bound, tally);
        }
      tally->rungs += ladder->plans->len - 1;
      tally->ladders_left++;
    }
}

/* Moves one more ladder from `loose` into the knot, if any shares a bound with it. */
static gboolean
draw_in (Knot *knot, GPtrArray *loose)
{
  for (guint i = 0; i < loose->len; i++)
    LEGIO_FOREACH (const LegioBound, bound, ((LegioLadder *) loose->pdata[i])->bounds)
      if (g_hash_table_contains (knot->tallies, bound))
        {
          add_ladder (knot, g_ptr_array_remove_index (loose, i));
          return TRUE;
        }
  return FALSE;
}

static gboolean
lay_out_tallies (Knot *knot)
{
  g_autoptr (GList) tallies = g_hash_table_get_values (knot->tallies);
  guint shift = 0;

  for (const GList *link = tallies; link != NULL; link = link->next)
    {
      Tally *tally = link->data;
      /* A climb stops at the first rung too many. */
      const guint width = g_bit_storage (CLAMP (tally->max, 0, tally->rungs) + 1);

      if (shift + width > TALLY_BITS)
        return FALSE;
      tally->one = (guint64) 1 << shift;
      tally->mask = (((guint64) 1 << width) - 1) << shift;
      shift += width;
    }
  return TRUE;
}

static LegioPlanFate
check_bounds (LegioPlan *plan, gconstpointer data)
{
  const Knot *knot = data;
  LegioPlanFate fate = LEGIO_PLAN_KEEP;

  LEGIO_FOREACH (const Tally, tally, knot->in_hand)
    {
      const gint64 rungs = (gint64) ((plan->tallies & tally->mask) / tally->one);

      if (rungs > tally->max)
        return LEGIO_PLAN_DROP_REST;
      if (tally->ladders_left > 0)
        continue;

      if (rungs < tally->min)
        fate = LEGIO_PLAN_DROP;
      plan->tallies &= ~tally->mask;
    }
  return plan->spent > knot->solver->room ? LEGIO_PLAN_DROP_REST : fate;
}

static GPtrArray *
join_ladder (Knot *knot, const GPtrArray *part, const LegioLadder *ladder)
{
  guint64 ones = 0;

  g_ptr_array_set_size (knot->in_hand, 0);
  LEGIO_FOREACH (const LegioBound, bound, ladder->bounds)
    {
      Tally *tally = g_hash_table_lookup (knot->tallies, bound);

      tally->ladders_left--;
      ones += tally->one;
      g_ptr_array_add (knot->in_hand, tally);
    }

  LEGIO_FOREACH (LegioPlan, plan, ladder->plans)
    plan->tallies = plan->height * ones;
  return legio_plans_join (knot->solver, part, ladder->plans, check_bounds, knot);
}

/* Takes the first of the `loose` ladders, and all that are tied to it. */
static GPtrArray *
tie_knot (LegioSolver *solver, GPtrArray *loose)
{
  g_autoptr (GPtrArray) ladders = g_ptr_array_new ();
  g_autoptr (GHashTable) tallies = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) in_hand = g_ptr_array_new ();
  Knot knot = { solver, ladders, tallies, in_hand };
  GPtrArray *part = legio_plans_new (solver);

  add_ladder (&knot, g_ptr_array_remove_index (loose, 0));
  while (draw_in (&knot, loose))
    continue;

  if (lay_out_tallies (&knot))
    LEGIO_FOREACH (const LegioLadder, ladder, ladders)
      part = join_ladder (&knot, part, ladder);
  else
    legio_solver_give_up (solver);
  return part;
}

GPtrArray *
legio_knots_tie (LegioSolver *solver, const GPtrArray *ladders)
{
  g_autoptr (GPtrArray) loose = g_ptr_array_new ();
  GPtrArray *parts = g_ptr_array_new ();

  LEGIO_FOREACH (LegioLadder, ladder, ladders)
    if (ladder->bounds->len == 0)
      g_ptr_array_add (parts, ladder->plans);
    else
      g_ptr_array_add (loose, ladder);

  while (loose->len > 0)
    g_ptr_array_add (parts, tie_knot (solver, loose));
  return parts;
}

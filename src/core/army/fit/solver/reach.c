/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/reach.h"

#include "core/army/fit/solver/ladder.h"

#define WORD_BITS 64
#define WORDS_PER_TURN 4

/* A set of totals, counted from the least that the parts can spend. */
typedef struct {
  LegioSolver *solver;
  gint64 limit; /* the highest that is of interest */
  gint64 n_words;
  guint64 *words;
} Totals;

static gboolean
has_total (const Totals *totals, gint64 total)
{
  return (totals->words[total / WORD_BITS] >> (total % WORD_BITS) & 1) != 0;
}

/* Adds each of the totals in `from`, raised by `spent`. It works from the top down, so `from` may
 * be the set's own words. */
static void
add_raised (Totals *totals, const guint64 *from, gint64 spent)
{
  const gint64 words = spent / WORD_BITS;
  const gint64 bits = spent % WORD_BITS;

  if (has_total (totals, totals->limit) || legio_solver_is_spent (totals->solver))
    return;

  totals->solver->turns += totals->n_words / WORDS_PER_TURN;
  for (gint64 i = totals->n_words - 1; i >= words; i--)
    {
      const guint64 carried = i > words && bits > 0 ? from[i - words - 1] >> (WORD_BITS - bits) : 0;

      totals->words[i] |= from[i - words] << bits | carried;
    }
}

/* Any height is a sum of some of 1, 2, 4… rungs and what is left over. */
static void
add_ladder (Totals *totals, const LegioPlan *top)
{
  for (guint left = top->height, rungs = 1; left > 0; rungs *= 2)
    {
      const guint taken = MIN (rungs, left);

      add_raised (totals, totals->words, taken * top->ladder->cost);
      left -= taken;
    }
}

static void
add_knot (Totals *totals, const GPtrArray *part)
{
  g_autofree guint64 *before = g_memdup2 (totals->words, totals->n_words * sizeof (guint64));
  const gint64 least = legio_plans_span (part, part->len).least;

  LEGIO_FOREACH (const LegioPlan, plan, part)
    add_raised (totals, before, plan->spent - least);
}

static gint64
find_highest (LegioSolver *solver, const GPtrArray *parts, gint64 limit)
{
  const gint64 n_words = limit / WORD_BITS + 1;
  g_autofree guint64 *words = g_new0 (guint64, n_words);
  Totals totals = { solver, limit, n_words, words };

  words[0] = 1;
  LEGIO_FOREACH (const GPtrArray, part, parts)
    {
      const LegioPlan *last = part->pdata[part->len - 1];

      if (last->ladder != NULL)
        add_ladder (&totals, last);
      else
        add_knot (&totals, part);
    }

  while (!has_total (&totals, limit))
    limit--;
  return limit;
}

gboolean
legio_reach_highest (LegioSolver *solver, const GPtrArray *parts, gint64 *total)
{
  LegioSpan all = { 0, 0 };

  LEGIO_FOREACH (const GPtrArray, part, parts)
    {
      LegioSpan span;

      if (part->len == 0)
        return FALSE;
      span = legio_plans_span (part, part->len);
      all.least += span.least;
      all.most += span.most;
    }

  if (all.least > solver->room)
    return FALSE;

  if (all.most <= solver->room)
    *total = all.most;
  else
    *total = all.least + find_highest (solver, parts, solver->room - all.least);
  return TRUE;
}

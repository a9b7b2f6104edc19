/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/subset-sum.h"

#define WORD_BITS 64
#define WORDS_PER_STEP 4

/* A bitset of the reachable totals, counted from the least that the components can spend. */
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

/* `totals |= from << spent`. It works from the top down, so `from` may
 * be the set's own words. */
static void
shift_or (Totals *totals, const guint64 *from, gint64 spent)
{
  const gint64 words = spent / WORD_BITS;
  const gint64 bits = spent % WORD_BITS;

  if (has_total (totals, totals->limit) || legio_solver_is_stopped (totals->solver))
    return;

  totals->solver->n_steps += totals->n_words / WORDS_PER_STEP;
  legio_solver_report_progress (totals->solver);
  for (gint64 i = totals->n_words - 1; i >= words; i--)
    {
      const guint64 carried = i > words && bits > 0 ? from[i - words - 1] >> (WORD_BITS - bits) : 0;

      totals->words[i] |= from[i - words] << bits | carried;
    }
}

/* Binary splitting: any number of units is a sum of some of 1, 2, 4… and the remainder. */
static void
add_group (Totals *totals, const LegioPlan *last)
{
  for (guint left = last->n_units, power = 1; left > 0; power *= 2)
    {
      const guint taken = MIN (power, left);

      shift_or (totals, totals->words, taken * last->group->cost);
      left -= taken;
    }
}

static void
add_component (Totals *totals, const GPtrArray *plans)
{
  g_autofree guint64 *before = g_memdup2 (totals->words, totals->n_words * sizeof (guint64));
  const gint64 least = legio_plan_set_range (plans, plans->len).least;

  LEGIO_FOREACH (const LegioPlan, plan, plans)
    shift_or (totals, before, plan->spent - least);
}

static gint64
find_highest (LegioSolver *solver, const GPtrArray *components, gint64 limit)
{
  const gint64 n_words = limit / WORD_BITS + 1;
  g_autofree guint64 *words = g_new0 (guint64, n_words);
  Totals totals = { solver, limit, n_words, words };

  words[0] = 1;
  for (guint i = 0; i < components->len && !legio_solver_is_stopped (solver); i++)
    {
      const GPtrArray *plans = components->pdata[i];
      const LegioPlan *last = plans->pdata[plans->len - 1];

      if (last->group != NULL)
        add_group (&totals, last);
      else
        add_component (&totals, plans);
    }

  while (!has_total (&totals, limit))
    limit--;
  return limit;
}

gboolean
legio_find_highest_total (LegioSolver *solver, const GPtrArray *components, gint64 *total)
{
  LegioSpendRange all = { 0, 0 };

  LEGIO_FOREACH (const GPtrArray, plans, components)
    {
      LegioSpendRange range;

      if (plans->len == 0 || legio_solver_is_stopped (solver))
        return FALSE;
      range = legio_plan_set_range (plans, plans->len);
      all.least += range.least;
      all.most += range.most;
    }

  if (all.least > solver->capacity)
    return FALSE;

  if (all.most <= solver->capacity)
    *total = all.most;
  else
    *total = all.least + find_highest (solver, components, solver->capacity - all.least);
  return !legio_solver_is_stopped (solver);
}

/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/restricted/relaxation.h"

/* A min-plus convolution of the next level's row with a level's values, over the amounts that are
 * whole multiples of its cost apart. Places count in those multiples. */
typedef struct {
  LegioSolver *solver;
  const LegioPenalty *next;
  LegioPenalty *row;
  gint64 stride;
  const LegioPenalty *values; /* for each number of units */
  gint64 least;
  gint64 most;
} Convolution;

LegioRelaxation *
legio_relaxation_new (const LegioLevels *levels, gint64 total)
{
  const guint64 n_cells = (guint64) (levels->levels->len + 1) * (total + 1);
  LegioRelaxation *relaxation;

  if (!legio_solver_reserve (levels->solver, n_cells * sizeof (LegioPenalty)))
    return NULL;

  relaxation = g_new (LegioRelaxation, 1);
  relaxation->charges = g_array_new (FALSE, FALSE, sizeof (LegioSlackCharge));
  relaxation->prices = g_new0 (LegioPenalty, levels->levels->len + 1);
  relaxation->n_amounts = total + 1;
  relaxation->least = g_new (LegioPenalty, n_cells);
  return relaxation;
}

void
legio_relaxation_free (LegioRelaxation *relaxation)
{
  g_array_unref (relaxation->charges);
  g_free (relaxation->prices);
  g_free (relaxation->least);
  g_free (relaxation);
}

/* NOLINTBEGIN(misc-no-recursion): each call halves the places. */

/* Fills the places from `first` to `last`, whose best sources lie from `low` to `high`. The values
 * are convex, so a later place never has an earlier source: divide and conquer. */
static void
convolve (const Convolution *convolution, gint64 first, gint64 last, gint64 low, gint64 high)
{
  while (first <= last)
    {
      const gint64 place = (first + last) / 2;
      const gint64 from = MAX (low, place - convolution->most);
      const gint64 to = MIN (high, place - convolution->least);
      LegioPenalty least = LEGIO_UNREACHABLE;
      gint64 best = CLAMP (to, low, high);

      for (gint64 source = from; source <= to; source++)
        {
          const LegioPenalty rest = convolution->next[source * convolution->stride];

          if (rest != LEGIO_UNREACHABLE && rest + convolution->values[place - source] < least)
            {
              least = rest + convolution->values[place - source];
              best = source;
            }
        }
      convolution->row[place * convolution->stride] = least;
      convolution->solver->n_steps += 2 + MAX (to - from, 0) / 2;

      if (first < place)
        convolve (convolution, first, place - 1, low, best);
      first = place + 1;
      low = best;
    }
}

/* NOLINTEND(misc-no-recursion) */

static void
fill_row (LegioRelaxation *relaxation, const LegioLevels *levels, guint index,
          gboolean with_penalty)
{
  const LegioLevel *level = levels->levels->pdata[index];
  const gint64 n_amounts = relaxation->n_amounts;
  const gint64 cost = level->most > 0 ? level->group->cost : 0;
  g_autofree LegioPenalty *values = g_new0 (LegioPenalty, level->most + 1);
  LegioPenalty *row = relaxation->least + index * n_amounts;
  const LegioPenalty *next = row + n_amounts;
  LegioPenalty least = LEGIO_UNREACHABLE;

  for (guint n = level->least; n <= level->most; n++)
    {
      values[n] = relaxation->prices[index] * n + (with_penalty ? level->penalties[n] : 0);
      least = MIN (least, values[n]);
    }
  levels->solver->n_steps += level->most + n_amounts;

  for (gint64 amount = 0; cost == 0 && amount < n_amounts; amount++)
    row[amount] = next[amount] == LEGIO_UNREACHABLE ? LEGIO_UNREACHABLE : next[amount] + least;

  for (gint64 start = 0; start < MIN (cost, n_amounts); start++)
    {
      const Convolution convolution = {
        levels->solver, next + start, row + start, cost, values, level->least, level->most,
      };
      const gint64 last = (n_amounts - 1 - start) / cost;

      convolve (&convolution, 0, last, 0, last);
    }
}

void
legio_relaxation_fill (LegioRelaxation *relaxation, const LegioLevels *levels,
                       const LegioPenalty *multipliers, gboolean with_penalty)
{
  LegioPenalty *last_row = relaxation->least + levels->levels->len * relaxation->n_amounts;

  g_array_set_size (relaxation->charges, 0);
  for (guint i = 0; i < levels->inequalities->len; i++)
    if (multipliers[i] > 0)
      g_array_append_vals (relaxation->charges, &(LegioSlackCharge){ i, multipliers[i] }, 1);

  for (gint64 amount = 0; amount < relaxation->n_amounts; amount++)
    last_row[amount] = amount == 0 ? 0 : LEGIO_UNREACHABLE;

  for (guint index = levels->levels->len; index-- > 0 && !legio_solver_is_stopped (levels->solver);)
    {
      const LegioLevel *level = levels->levels->pdata[index];

      relaxation->prices[index] = 0;
      for (guint i = 0; i < levels->inequalities->len; i++)
        relaxation->prices[index] += multipliers[i] * level->terms[i].weight;
      fill_row (relaxation, levels, index, with_penalty);
      legio_solver_report_progress (levels->solver);
    }
}

LegioPenalty
legio_relaxation_credit (const LegioRelaxation *relaxation, const LegioLeeway *leeways)
{
  LegioPenalty credit = 0;

  for (guint i = 0; i < relaxation->charges->len; i++)
    {
      const LegioSlackCharge *charge = &g_array_index (relaxation->charges, LegioSlackCharge, i);

      credit += charge->multiplier * leeways[charge->inequality].slack;
    }
  return credit;
}

LegioPenalty
legio_relaxation_bound (const LegioRelaxation *relaxation, guint level, gint64 amount,
                        const LegioLeeway *leeways)
{
  const LegioPenalty least = legio_relaxation_least (relaxation, level, amount);

  return least == LEGIO_UNREACHABLE ? least : least - legio_relaxation_credit (relaxation, leeways);
}

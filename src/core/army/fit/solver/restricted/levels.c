/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/restricted/levels.h"

/* The search recurses once for each level. */
#define MAX_LEVELS 1000

/* Ranges can go on narrowing by a unit at a time, and the first rounds gain the most. */
#define NARROWING_ROUNDS 4

static void
level_free (gpointer data)
{
  LegioLevel *level = data;

  g_free (level->penalties);
  g_free (level->terms);
  g_free (level->reaches);
  g_free (level);
}

/* Cost groups know only plain bounds, so each set of items in a bound is given to them as one. */
static void
add_levels (LegioLevels *levels, const GPtrArray *bounds)
{
  g_autoptr (GPtrArray) sets = g_ptr_array_new_with_free_func (g_free);

  LEGIO_FOREACH (const LegioBound, bound, bounds)
    {
      LegioBound set = { bound->items, bound->min, bound->max };

      if (bound->in_points || bound->per > 0)
        set = (LegioBound){ bound->items, bound->per > 0 ? G_MAXUINT : 0, G_MAXUINT };
      g_ptr_array_add (sets, g_memdup2 (&set, sizeof set));
      set.items = bound->of;
      if (bound->per > 0)
        g_ptr_array_add (sets, g_memdup2 (&set, sizeof set));
    }

  levels->groups = legio_cost_groups_new (levels->solver, sets);
  LEGIO_FOREACH (LegioCostGroup, group, levels->groups)
    {
      const GPtrArray *plans = legio_plan_set_new_for_group (levels->solver, group);
      LegioLevel *level = g_new (LegioLevel, 1);

      *level = (LegioLevel){ group, 0, plans->len - 1, 0, g_new (LegioPenalty, plans->len) };
      for (guint i = 0; i < plans->len; i++)
        {
          level->penalties[i] = ((const LegioPlan *) plans->pdata[i])->penalty;
          if (level->penalties[i] < level->penalties[level->nearest])
            level->nearest = i;
        }
      legio_solver_reserve (levels->solver, plans->len * sizeof (LegioPenalty));
      g_ptr_array_add (levels->levels, level);
      g_ptr_array_set_size (group->bounds, 0);
    }
}

static LegioTerm
get_term (const LegioInequality *inequality, const LegioLevel *level)
{
  return level->most > 0 ? inequality->terms[level->group->sample_item] : (LegioTerm){ 0 };
}

static gboolean
is_in (const LegioInequality *inequality, const LegioLevel *level)
{
  const LegioTerm term = get_term (inequality, level);

  return term.weight != 0 || term.advance != 0;
}

static gint64
most_added (const LegioInequality *inequality, const LegioLevel *level)
{
  const gint64 weight = get_term (inequality, level).weight;

  return weight * (weight > 0 ? level->most : level->least);
}

static gint64
most_remainder (const LegioInequality *inequality)
{
  return inequality->factor * (inequality->modulus - 1);
}

/* Leaves each level only the units that the inequality allows it when the others add their least.
 * Fails if it cannot be met even so. */
static gboolean
narrow_ranges (LegioLevels *levels, const LegioInequality *inequality)
{
  gint64 spare = inequality->leeway.slack;
  gboolean open = FALSE;

  LEGIO_FOREACH (const LegioLevel, level, levels->levels)
    {
      const gint64 weight = get_term (inequality, level).weight;

      spare -= weight * (weight > 0 ? level->least : level->most);
      open |= is_in (inequality, level);
    }
  if (spare < (open ? 0 : inequality->factor * inequality->leeway.residue))
    return FALSE;

  LEGIO_FOREACH (LegioLevel, level, levels->levels)
    {
      const gint64 weight = get_term (inequality, level).weight;

      if (weight > 0)
        level->most = MIN (level->most, level->least + spare / weight);
      else if (weight < 0)
        level->least = MAX (level->least, level->most + spare / weight);
    }
  return TRUE;
}

static void
set_aside_ensured (LegioLevels *levels)
{
  for (guint i = levels->all->len; i-- > 0;)
    {
      const LegioInequality *inequality = levels->all->pdata[i];
      gint64 most = most_remainder (inequality);

      LEGIO_FOREACH (const LegioLevel, level, levels->levels)
        most += most_added (inequality, level);
      if (most <= inequality->leeway.slack)
        g_ptr_array_add (levels->all, g_ptr_array_steal_index (levels->all, i));
      else
        g_ptr_array_insert (levels->inequalities, 0, levels->all->pdata[i]);
    }
}

/* The inequality with the fewest levels from `first` on, but some. Those that are open lead. */
static const LegioInequality *
choose_inequality (const LegioLevels *levels, guint first)
{
  const LegioInequality *best = NULL;
  guint best_score = G_MAXUINT;

  LEGIO_FOREACH (const LegioInequality, inequality, levels->inequalities)
    {
      guint n_left = 0;
      guint score = MAX_LEVELS;

      for (guint i = 0; i < levels->levels->len; i++)
        if (is_in (inequality, levels->levels->pdata[i]))
          {
            score = i < first ? 0 : score;
            n_left += i >= first;
          }
      levels->solver->n_steps += levels->levels->len;
      if (n_left > 0 && score + n_left < best_score)
        {
          best = inequality;
          best_score = score + n_left;
        }
    }
  return best;
}

static void
order_levels (LegioLevels *levels)
{
  const LegioInequality *next;
  guint n_placed = 0;

  while (!legio_solver_is_stopped (levels->solver) &&
         (next = choose_inequality (levels, n_placed)) != NULL)
    for (guint i = n_placed; i < levels->levels->len; i++)
      if (is_in (next, levels->levels->pdata[i]))
        g_ptr_array_insert (levels->levels, (int) n_placed++,
                            g_ptr_array_steal_index (levels->levels, i));
}

static void
add_terms (LegioLevels *levels)
{
  const guint n_inequalities = levels->inequalities->len;
  g_autofree LegioLevelReach *reaches = g_new0 (LegioLevelReach, n_inequalities + 1);

  for (guint i = levels->levels->len; i-- > 0;)
    {
      LegioLevel *level = levels->levels->pdata[i];

      level->terms = g_new (LegioTerm, n_inequalities + 1);
      level->reaches = g_memdup2 (reaches, (n_inequalities + 1) * sizeof *reaches);
      for (guint j = 0; j < n_inequalities; j++)
        {
          const LegioInequality *inequality = levels->inequalities->pdata[j];

          level->terms[j] = get_term (inequality, level);
          if (!reaches[j].open && is_in (inequality, level))
            reaches[j] = (LegioLevelReach){ TRUE, most_remainder (inequality) };
          reaches[j].most += most_added (inequality, level);
        }
    }
}

LegioLevels *
legio_levels_new (LegioSolver *solver, const GPtrArray *bounds)
{
  g_autoptr (LegioLevels) levels = g_new0 (LegioLevels, 1);

  levels->solver = solver;
  levels->levels = g_ptr_array_new_with_free_func (level_free);
  levels->inequalities = g_ptr_array_new ();
  levels->all = legio_inequalities_new (solver, bounds);
  add_levels (levels, bounds);
  if (levels->levels->len > MAX_LEVELS)
    legio_solver_stop (solver);
  if (!legio_solver_reserve (solver, (guint64) levels->levels->len * levels->all->len *
                                         (sizeof (LegioTerm) + sizeof (LegioLevelReach))))
    return NULL;

  for (guint round = 0; round < NARROWING_ROUNDS; round++)
    LEGIO_FOREACH (const LegioInequality, inequality, levels->all)
      if (!narrow_ranges (levels, inequality))
        return NULL;

  set_aside_ensured (levels);
  order_levels (levels);
  add_terms (levels);
  return g_steal_pointer (&levels);
}

void
legio_levels_free (LegioLevels *levels)
{
  g_ptr_array_unref (levels->levels);
  g_ptr_array_unref (levels->inequalities);
  g_ptr_array_unref (levels->all);
  g_ptr_array_unref (levels->groups);
  g_free (levels);
}

void
legio_levels_start (const LegioLevels *levels, LegioLeeway *leeways)
{
  LEGIO_FOREACH (const LegioInequality, inequality, levels->inequalities)
    *leeways++ = inequality->leeway;
}

gboolean
legio_levels_advance (const LegioLevels *levels, const LegioLevel *level, guint n_units,
                      const LegioLeeway *before, LegioLeeway *after)
{
  for (guint i = 0; i < levels->inequalities->len; i++)
    {
      const LegioInequality *inequality = levels->inequalities->pdata[i];
      const LegioLevelReach *reach = &level->reaches[i];
      LegioLeeway left = { before[i].slack - level->terms[i].weight * n_units, before[i].residue };

      if (level->terms[i].advance != 0)
        left.residue = (left.residue + level->terms[i].advance * n_units) % inequality->modulus;
      if (!reach->open && left.slack < inequality->factor * left.residue)
        return FALSE;
      after[i] = left.slack < reach->most ? left : (LegioLeeway){ reach->most };
    }
  return TRUE;
}

LegioSpiral
legio_level_spiral (const LegioLevel *level, gint64 amount, guint likeliest)
{
  const gint64 cost = level->group->cost;
  const gint64 most = cost > 0 ? MIN (level->most, amount / cost) : level->most;
  const gint64 first = MAX (MIN (likeliest, most), level->least);

  return (LegioSpiral){ level->least, most, first - 1, first, TRUE };
}

gboolean
legio_spiral_next (LegioSpiral *spiral, guint *n_units)
{
  const gboolean may_fall = spiral->down >= spiral->least;
  const gboolean rises = spiral->up <= spiral->most && (spiral->rises || !may_fall);

  if (!rises && !may_fall)
    return FALSE;
  *n_units = rises ? spiral->up++ : spiral->down--;
  spiral->rises = !rises;
  return TRUE;
}

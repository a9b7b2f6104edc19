/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/restricted/feasibility.h"

#include "core/army/fit/solver/restricted/multipliers.h"
#include "core/army/fit/solver/restricted/relaxation.h"

/* What an array and its place in a hash table take. */
#define BYTES_PER_ARRAY 96

struct LegioFeasibility {
  const LegioLevels *levels;
  guint n_leeways;
  GPtrArray *tests;      /* of LegioRelaxation, without the penalty */
  GHashTable *dead_ends; /* by level and amount: an array of states, each `n_leeways` long */
  LegioLeeway *path;     /* the state before each level, and after the last */
};

static void
add_test (LegioFeasibility *feasibility, const LegioPenalty *multipliers)
{
  const LegioLevels *levels = feasibility->levels;
  LegioRelaxation *test = legio_relaxation_new (levels, levels->solver->capacity);

  if (test == NULL)
    return;
  legio_relaxation_fill (test, levels, multipliers, FALSE);
  g_ptr_array_add (feasibility->tests, test);
}

LegioFeasibility *
legio_feasibility_new (const LegioLevels *levels)
{
  const guint n_leeways = levels->inequalities->len;
  g_autofree LegioPenalty *summed = legio_multipliers_for_total (levels->solver, levels->all);
  g_autofree LegioPenalty *single = g_new0 (LegioPenalty, n_leeways + 1);
  LegioFeasibility *feasibility = g_new (LegioFeasibility, 1);

  *feasibility = (LegioFeasibility){
    levels,
    n_leeways,
    g_ptr_array_new_with_free_func ((GDestroyNotify) legio_relaxation_free),
    g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_array_unref),
    g_new0 (LegioLeeway, (levels->levels->len + 1) * n_leeways + 1),
  };

  if (summed != NULL && n_leeways > 1)
    add_test (feasibility, summed);

  /* With no inequalities, one test still says which amounts can be spent. */
  for (guint i = 0; i < MAX (n_leeways, 1); i++)
    {
      single[i] = 1;
      add_test (feasibility, single);
      single[i] = 0;
    }
  return feasibility;
}

void
legio_feasibility_free (LegioFeasibility *feasibility)
{
  g_ptr_array_unref (feasibility->tests);
  g_hash_table_unref (feasibility->dead_ends);
  g_free (feasibility->path);
  g_free (feasibility);
}

/* The tests' memory limits the levels times the amounts, so this fits a pointer. */
static gpointer
make_key (const LegioFeasibility *feasibility, guint level, gint64 amount)
{
  return GSIZE_TO_POINTER (amount * (feasibility->levels->levels->len + 1) + level);
}

/* Whether `a` has no more than `b`. */
static gboolean
has_no_more_leeway (const LegioLeeway *a, const LegioLeeway *b, guint n_leeways)
{
  for (guint i = 0; i < n_leeways; i++)
    if (a[i].slack > b[i].slack || a[i].residue != b[i].residue)
      return FALSE;
  return TRUE;
}

gboolean
legio_feasibility_rules_out (const LegioFeasibility *feasibility, guint level, gint64 amount,
                             const LegioLeeway *leeways)
{
  LegioSolver *solver = feasibility->levels->solver;
  const guint n_leeways = feasibility->n_leeways;
  const GArray *dead_ends;

  solver->n_steps += feasibility->tests->len + n_leeways;
  LEGIO_FOREACH (const LegioRelaxation, test, feasibility->tests)
    if (legio_relaxation_bound (test, level, amount, leeways) > 0)
      return TRUE;

  dead_ends = g_hash_table_lookup (feasibility->dead_ends, make_key (feasibility, level, amount));
  for (guint i = 0; dead_ends != NULL && i < dead_ends->len; i += n_leeways)
    {
      solver->n_steps++;
      if (has_no_more_leeway (leeways, &g_array_index (dead_ends, LegioLeeway, i), n_leeways))
        return TRUE;
    }
  return FALSE;
}

/* It takes the place of the dead ends that it rules out. */
static void
add_dead_end (LegioFeasibility *feasibility, guint level, gint64 amount, const LegioLeeway *leeways)
{
  LegioSolver *solver = feasibility->levels->solver;
  const guint n_leeways = feasibility->n_leeways;
  gpointer key = make_key (feasibility, level, amount);
  GArray *dead_ends = g_hash_table_lookup (feasibility->dead_ends, key);
  guint n_kept = 0;

  if (dead_ends == NULL)
    {
      dead_ends = g_array_new (FALSE, FALSE, sizeof (LegioLeeway));
      g_hash_table_insert (feasibility->dead_ends, key, dead_ends);
      legio_solver_reserve (solver, BYTES_PER_ARRAY);
    }

  for (guint i = 0; i < dead_ends->len; i += n_leeways)
    {
      const LegioLeeway *other = &g_array_index (dead_ends, LegioLeeway, i);

      solver->n_steps += 2;
      if (has_no_more_leeway (other, leeways, n_leeways))
        continue;
      memmove (&g_array_index (dead_ends, LegioLeeway, n_kept), other, n_leeways * sizeof *other);
      n_kept += n_leeways;
    }

  /* An array grows by doubling. */
  if (n_kept == dead_ends->len)
    legio_solver_reserve (solver, 2 * sizeof *leeways * n_leeways);
  g_array_append_vals (g_array_set_size (dead_ends, n_kept), leeways, n_leeways);
  legio_solver_report_progress (solver);
}

/* NOLINTBEGIN(misc-no-recursion): it goes one call deeper for each level, and those are limited. */

static gboolean
can_complete (LegioFeasibility *feasibility, guint index, gint64 amount)
{
  const LegioLevels *levels = feasibility->levels;
  LegioLeeway *before = feasibility->path + (gsize) index * feasibility->n_leeways;
  const LegioLevel *level;
  LegioSpiral spiral;
  guint n_units;

  if (legio_solver_is_stopped (levels->solver) ||
      legio_feasibility_rules_out (feasibility, index, amount, before))
    return FALSE;
  if (index == levels->levels->len)
    return TRUE;

  level = levels->levels->pdata[index];
  spiral = legio_level_spiral (level, amount, level->nearest);
  while (legio_spiral_next (&spiral, &n_units))
    {
      levels->solver->n_steps += 1 + feasibility->n_leeways / 2;
      if (legio_levels_advance (levels, level, n_units, before, before + feasibility->n_leeways) &&
          can_complete (feasibility, index + 1, amount - n_units * level->group->cost))
        return TRUE;
    }

  add_dead_end (feasibility, index, amount, before);
  return FALSE;
}

/* NOLINTEND(misc-no-recursion) */

gboolean
legio_feasibility_find_highest_total (LegioFeasibility *feasibility, gint64 *total)
{
  const LegioSolver *solver = feasibility->levels->solver;

  legio_levels_start (feasibility->levels, feasibility->path);
  for (*total = solver->capacity; *total >= 0 && !legio_solver_is_stopped (solver); --*total)
    if (can_complete (feasibility, 0, *total))
      return TRUE;
  return FALSE;
}

/* SPDX-License-Identifier: MIT */

/* Fit against the CBC solver, on the same problems. */

#include "core/army/fit/fit.h"
#include "tests/support/bench.h"

#include <math.h>

/* Half a point of the total outweighs any sum of squares here. */
#define WEIGHT 1000

/* The square is given to CBC as its chords, this far either side of the target. */
#define CHORDS 6

typedef struct {
  LegioRoster *roster;
  LegioPoints limit;
  double *targets;
  char *path;
} Problem;

static double
cost_of (const Problem *problem, guint index)
{
  return (double) legio_roster_cost (problem->roster, legio_roster_row (problem->roster, index))
             .number /
         LEGIO_POINT;
}

static void
find_targets (Problem *problem)
{
  const GPtrArray *rows = problem->roster->rows;
  double room = (double) problem->limit / LEGIO_POINT;
  double present = 0;

  problem->targets = g_new (double, rows->len);
  for (guint i = 0; i < rows->len; i++)
    if (legio_fit_keeps_row (rows->pdata[i]))
      room -= legio_roster_row (problem->roster, i)->count * cost_of (problem, i);
    else
      present += legio_roster_row (problem->roster, i)->count * cost_of (problem, i);
  for (guint i = 0; i < rows->len; i++)
    problem->targets[i] = legio_roster_row (problem->roster, i)->count *
                          (legio_fit_keeps_row (rows->pdata[i]) ? 1 : room / present);
}

static void
write_model (const Problem *problem)
{
  const guint n_rows = problem->roster->rows->len;
  g_autoptr (GString) model = g_string_new ("Minimize\n");

  for (guint i = 0; i < n_rows; i++)
    g_string_append_printf (model, " + d%u - %g x%u\n", i, 2 * WEIGHT * cost_of (problem, i), i);
  g_string_append (model, "Subject To\n");
  for (guint i = 0; i < n_rows; i++)
    g_string_append_printf (model, " + %g x%u\n", 2 * cost_of (problem, i), i);
  g_string_append_printf (model, " <= %s\n", legio_points_plain (2 * problem->limit));

  for (guint i = 0; i < n_rows; i++)
    {
      const double target = problem->targets[i];

      if (legio_fit_keeps_row (problem->roster->rows->pdata[i]))
        g_string_append_printf (model, " x%u = %g\n", i, target);
      for (int k = MAX (0, (int) target - CHORDS); k <= (int) target + CHORDS; k++)
        g_string_append_printf (model, " d%u %+.9f x%u >= %.9f\n", i, 2 * target - 2 * k - 1, i,
                                target * target - k * (k + 1.0));
    }
  g_string_append (model, "General\n");
  for (guint i = 0; i < n_rows; i++)
    g_string_append_printf (model, " x%u\n", i);
  legio_test_write (problem->path, g_string_append (model, "End\n")->str);
}

static Problem *
problem_new (LegioRoster *roster, LegioPoints limit, guint number)
{
  Problem *problem = g_new (Problem, 1);

  *problem = (Problem){ roster, limit, .path = g_strdup_printf ("%u.lp", number) };
  find_targets (problem);
  write_model (problem);
  return problem;
}

static void
problem_free (gpointer data)
{
  Problem *problem = data;

  legio_roster_unref (problem->roster);
  g_free (problem->targets);
  g_free (problem->path);
  g_free (problem);
}

/* Each solver returns the optimal objective value, and adds its running time to `ms`. */

static double
solve_by_fit (const Problem *problem, double *ms)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (LegioRoster) fitted =
      legio_roster_fit (problem->roster, &(LegioFitOptions){ problem->limit }, NULL);
  double objective = -2.0 * WEIGHT * (double) legio_roster_points (fitted) / LEGIO_POINT;

  *ms += (double) (g_get_monotonic_time () - start) / 1000;
  for (guint i = 0; i < fitted->rows->len; i++)
    objective += pow (legio_roster_row (fitted, i)->count - problem->targets[i], 2);
  return objective;
}

/* CBC's time to start and read the model is subtracted, since Fit is timed in process. */
static double
solve_by_cbc (const Problem *problem, double *ms)
{
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (LegioTestRun) idle = legio_test_program ("cbc", problem->path, "quit");
  const gint64 between = g_get_monotonic_time ();
  g_autoptr (LegioTestRun) run = legio_test_program ("cbc", problem->path, "solve");

  *ms += (double) (g_get_monotonic_time () - between - (between - start)) / 1000;
  assert_int_equal (idle->status, 0);
  assert_contains (run->out, "Optimal solution found");
  return g_ascii_strtod (strstr (run->out, "Objective value:") + strlen ("Objective value:"), NULL);
}

static gboolean
compare (const char *name, const GPtrArray *problems)
{
  double ours = 0;
  double theirs = 0;

  LEGIO_FOREACH (const Problem, problem, problems)
    {
      const double optimum = solve_by_fit (problem, &ours);

      assert_near (solve_by_cbc (problem, &theirs), optimum, 1e-3);
    }
  return legio_bench_report (name, ours, "CBC, with the same optimum", theirs, "ms", 0.1);
}

int
main (void)
{
  g_autoptr (GPtrArray) standard = g_ptr_array_new_with_free_func (problem_free);
  g_autoptr (GPtrArray) large = g_ptr_array_new_with_free_func (problem_free);
  LegioRoster *large_roster;
  gboolean met;

  legio_test_scratch_begin ();
  large_roster = legio_test_roster (NULL);
  legio_test_add (large_roster, 1, "General");
  LEGIO_FOREACH (const LegioList, list,
                 legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()))
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      {
        if (!army->core)
          g_ptr_array_add (standard, problem_new (legio_roster_new_from_army (army),
                                                  275 * LEGIO_POINT, standard->len));
        LEGIO_FOREACH (const LegioTroop, troop, army->troops)
          if (troop->army == army && large_roster->rows->len < 113 &&
              !g_str_equal (troop->unit->type_id, "General"))
            legio_roster_append (large_roster, troop->unit)->count = troop->count;
      }
  g_ptr_array_add (large, problem_new (large_roster, 2750 * LEGIO_POINT, standard->len));

  assert_int_equal (standard->len, 13);
  assert_int_equal (large_roster->rows->len, 113);

  met = compare ("Fitting the 13 armies to 275", standard);
  met &= compare ("Fitting 113 rows to 2,750", large);
  legio_test_scratch_end ();
  return !met;
}

/* SPDX-License-Identifier: MIT */

#include "core/army/fit/collection.h"
#include "core/army/fit/fit.h"
#include "core/army/fit/solver/component.h"
#include "core/army/fit/solver/lagrangian.h"
#include "core/army/fit/solver/solve.h"
#include "core/army/fit/solver/subset-sum.h"
#include "tests/support/support.h"

#include <math.h>

#define MAX_ROWS 5

static LegioRoster *
fit (const LegioRoster *roster, LegioFitOptions options)
{
  g_autoptr (GError) error = NULL;
  LegioRoster *fitted = legio_roster_fit (roster, &options, &error);

  assert_no_error (error);
  return fitted;
}

static guint
count_of (const LegioRoster *roster, guint index)
{
  return legio_roster_row (roster, index)->count;
}

static void
every_standard_army_fits_to_exactly_275 (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));

  LEGIO_FOREACH (const LegioArmy, army, armies)
    {
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);
      g_autoptr (LegioRoster) fitted = NULL;

      roster->tolerance = LEGIO_POINT;
      fitted = fit (roster, (LegioFitOptions){ 275 * LEGIO_POINT });
      assert_points (legio_roster_points (fitted), "275");
      assert_int_equal (fitted->tolerance, 0);
      assert_int_equal (fitted->rows->len, roster->rows->len);
    }
}

static void
rows_of_one_name_are_told_apart (void **state)
{
  static const char *const codes[] = { "HI*B", "HI*PK,Sh", "El", "HI*B" };
  static const guint counts[] = { 3, 3, 2, 2 };
  g_autoptr (LegioRoster) before = legio_test_roster (NULL);
  g_autoptr (LegioRoster) after = legio_test_roster (NULL);
  g_autofree char *changes = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (codes); i++)
    {
      legio_test_add (before, 1, codes[i]);
      legio_test_add (after, counts[i], codes[i]);
    }
  changes = legio_fit_describe_changes (before, after);
  assert_string_equal (changes,
                       "+3 Heavy Infantry, bow; +2 Heavy Infantry, pike, shield; +1 Elephants");
}

/* A small problem, to be solved again by trying everything. Costs are in half points. */
typedef struct {
  guint n_rows;
  int limit;
  int cost[MAX_ROWS];
  int count[MAX_ROWS];
  int least[MAX_ROWS];
  int most[MAX_ROWS];
  gboolean locked[MAX_ROWS];
  int figures[MAX_ROWS]; /* rows with the same number share theirs */
  int owned[MAX_ROWS];   /* by that number */
} Problem;

/* Compared in order. A higher total, then a lower distance, then earlier rows left alone. */
typedef struct {
  int total;
  gint64 distance;
  guint changed;
} Score;

static gboolean
score (const Problem *problem, const int *counts, Score *result)
{
  gint64 room = problem->limit;
  gint64 present = 0;
  int used[MAX_ROWS] = { 0 };
  gboolean allowed = TRUE;

  *result = (Score){ 0 };
  for (guint i = 0; i < problem->n_rows; i++)
    *(problem->locked[i] ? &room : &present) +=
        (gint64) (problem->locked[i] ? -1 : 1) * problem->count[i] * problem->cost[i];
  for (guint i = 0; i < problem->n_rows; i++)
    {
      const gint64 miss = present > 0 ? counts[i] * present - problem->count[i] * room
                                      : counts[i] - problem->count[i];

      used[problem->figures[i]] += counts[i];
      allowed &= used[problem->figures[i]] <= problem->owned[problem->figures[i]];
      result->total += counts[i] * problem->cost[i];
      result->distance += problem->locked[i] ? 0 : miss * miss;
      result->changed = 2 * result->changed + (counts[i] != problem->count[i]);
    }
  return allowed && result->total <= problem->limit;
}

static gboolean
is_better (Score a, Score b)
{
  if (a.total != b.total)
    return a.total > b.total;
  return a.distance != b.distance ? a.distance < b.distance : a.changed < b.changed;
}

/* Gives a total of −1 if there is no answer. */
static Score
brute_force (const Problem *problem)
{
  Score best = { -1 };
  int counts[MAX_ROWS];
  guint turned = 0;

  for (guint i = 0; i < problem->n_rows; i++)
    if (problem->least[i] > problem->most[i])
      return best;

  memcpy (counts, problem->least, sizeof counts);
  while (turned < problem->n_rows)
    {
      Score tried;

      if (score (problem, counts, &tried) && is_better (tried, best))
        best = tried;
      for (turned = 0; turned < problem->n_rows && ++counts[turned] > problem->most[turned];
           turned++)
        counts[turned] = problem->least[turned];
    }
  return best;
}

static const struct {
  const char *code;
  int cost;
  int figures;
} troops[] = {
  { "HI*LS", 28, 0 }, { "HI*LS*Elite", 32, 0 }, { "MI*LS", 16, 1 }, { "MI*LS*Elite", 18, 1 },
  { "LC*J", 18, 2 },  { "MI*SS", 15, 3 },       { "ENG", 25, 4 },
};

static Problem
random_problem (GRand *dice, LegioRoster *roster, LegioRoster *collection, LegioFitOptions *options)
{
  Problem problem = { g_rand_int_range (dice, 1, MAX_ROWS + 1), g_rand_int_range (dice, 0, 150) };

  options->limit = problem.limit * LEGIO_POINT / 2;
  options->direction = g_rand_int_range (dice, 0, 6) % 4 % 3;
  options->collection = g_rand_boolean (dice) ? collection : NULL;
  for (gsize i = 0; i < G_N_ELEMENTS (troops); i++)
    problem.owned[troops[i].figures] +=
        options->collection != NULL
            ? (int) legio_test_add (collection, g_rand_int_range (dice, 0, 5), troops[i].code)
                  ->count
            : 99;

  for (guint i = 0; i < problem.n_rows; i++)
    {
      const int troop = g_rand_int_range (dice, 0, G_N_ELEMENTS (troops));
      LegioRow *row = legio_test_add (roster, g_rand_int_range (dice, 0, 4), troops[troop].code);

      problem.locked[i] = row->locked = g_rand_int_range (dice, 0, 6) == 0;
      problem.cost[i] = troops[troop].cost;
      problem.figures[i] = troops[troop].figures;
      problem.count[i] = (int) row->count;
      problem.least[i] =
          row->locked || options->direction == LEGIO_FIT_ONLY_ADD ? problem.count[i] : 0;
      problem.most[i] = row->locked || options->direction == LEGIO_FIT_ONLY_REMOVE
                            ? problem.count[i]
                            : problem.limit / problem.cost[i];
    }
  return problem;
}

static void
it_agrees_with_brute_force (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (4);
  guint answered = 0;

  for (int trial = 0; trial < 3000; trial++)
    {
      g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
      g_autoptr (LegioRoster) collection = legio_test_roster (NULL);
      LegioFitOptions options = { 0 };
      const Problem problem = random_problem (dice, roster, collection, &options);
      const Score best = brute_force (&problem);
      g_autoptr (LegioRoster) fitted = legio_roster_fit (roster, &options, NULL);
      int counts[MAX_ROWS] = { 0 };
      Score got;

      assert_int_equal (fitted != NULL, best.total >= 0);
      if (fitted == NULL)
        continue;
      for (guint i = 0; i < problem.n_rows; i++)
        {
          counts[i] = (int) count_of (fitted, i);
          assert_in_range (counts[i], problem.least[i], problem.most[i]);
        }
      assert_true (score (&problem, counts, &got));
      assert_false (is_better (best, got));
      answered++;
    }
  assert_in_range (answered, 1500, 2900);
}

static void
the_general_stays_and_a_lists_bounds_hold (void **state)
{
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (LegioRoster) small = NULL;
  g_autoptr (LegioRoster) large = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *changes = NULL;

  legio_test_write ("list.xml",
                    "<list format='1' id='mine' name='Mine'>"
                    "<troop id='a' name='Spears' count='3' min='2' max='4' code='HI*LS'/>"
                    "<troop id='b' name='Horse' count='1' code='LC*J'/>"
                    "<troop id='g' name='G' count='1' code='General'/></list>");
  roster = legio_test_roster ("list.xml");
  small = fit (roster, (LegioFitOptions){ 60 * LEGIO_POINT });
  large = fit (roster, (LegioFitOptions){ 171 * LEGIO_POINT });
  changes = legio_fit_describe_changes (roster, small);

  assert_string_equal (changes, "−1 Spears, −1 Horse");
  assert_int_equal (small->rows->len, 3);
  assert_int_equal (count_of (large, 0), 4);
  assert_int_equal (count_of (large, 1), 10);
  assert_int_equal (count_of (large, 2), 1);

  assert_null (legio_roster_fit (roster, &(LegioFitOptions){ 52 * LEGIO_POINT }, &error));
  assert_contains (error->message, "minimums the army costs at least 53");
}

static void
a_cancelled_fit_fails_as_cancelled (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioRoster) fitted = NULL;
  g_autoptr (GError) error = NULL;
  LegioProgress progress = { 0 };
  const LegioFitOptions options = { 100 * LEGIO_POINT, .progress = &progress };

  legio_test_add (roster, 3, "HI*LS");
  fitted = fit (roster, options);
  assert_points (legio_roster_points (fitted), "98");
  assert_true (legio_progress_get_fraction (&progress) == 1);

  legio_progress_cancel (&progress);
  assert_null (legio_roster_fit (roster, &options, &error));
  assert_true (g_error_matches (error, LEGIO_ERROR, LEGIO_ERROR_CANCELLED));
}

/* Items of different costs, whose targets add up to more than their one bound allows. */
static LegioKnapsack *
bounded_knapsack (guint n_items, guint count)
{
  LegioKnapsack *knapsack = legio_knapsack_new (0, n_items);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_items; i++)
    {
      knapsack->items[i] = (LegioKnapsackItem){ 20 + i, count, 0, LEGIO_MAX_COUNT };
      knapsack->limit += count * knapsack->items[i].cost;
      g_array_append_val (all, i);
    }
  legio_knapsack_add_bound (knapsack, all, 0, n_items * count - 1);
  return knapsack;
}

static void
no_stage_does_any_work_once_cancelled (void **state)
{
  enum { GROUPS, COMPONENTS, SUBSET_SUM, LAGRANGIAN, NEVER };
  g_autoptr (LegioKnapsack) knapsack = bounded_knapsack (4, 20);

  for (int stage = GROUPS; stage <= NEVER; stage++)
    {
      LegioProgress progress = { 0 };
      g_autoptr (LegioSolver) solver = legio_solver_new (knapsack, &progress);
      g_autoptr (GPtrArray) groups = NULL;
      g_autoptr (GPtrArray) components = NULL;
      gboolean solved = FALSE;
      guint64 work_before = 0;
      gint64 total = 0;

      for (int next = GROUPS; next <= MIN (stage, LAGRANGIAN); next++)
        {
          work_before = solver->n_steps + solver->n_plans;
          if (next == stage)
            legio_progress_cancel (&progress);

          if (next == GROUPS)
            {
              groups = legio_cost_groups_new (solver, knapsack->bounds);
              solved = groups->len > 0;
            }
          else if (next == COMPONENTS)
            {
              components = legio_components_new (solver, groups);
              solved = components->len > 0;
            }
          else if (next == SUBSET_SUM)
            solved = legio_find_highest_total (solver, components, &total);
          else
            solved = legio_find_best_plan (solver, components, total) != NULL;
        }
      assert_int_equal (solved, stage == NEVER);
      assert_int_equal (solver->n_steps + solver->n_plans > work_before, stage == NEVER);
    }
}

static gpointer
solve_long_search (gpointer progress)
{
  g_autoptr (LegioKnapsack) knapsack = bounded_knapsack (40, 5);
  guint counts[40];

  return GINT_TO_POINTER (legio_knapsack_solve (knapsack, counts, progress));
}

/* Progress counts the solver's steps, so it shows how many more were taken after the cancel. */
static void
a_running_search_reports_progress_and_stops_at_once (void **state)
{
  LegioProgress progress = { 0 };
  GThread *thread = g_thread_new ("fit", solve_long_search, &progress);
  double when_cancelled;

  while (legio_progress_get_fraction (&progress) == 0)
    g_thread_yield ();
  legio_progress_cancel (&progress);
  when_cancelled = legio_progress_get_fraction (&progress);

  assert_int_equal (GPOINTER_TO_INT (g_thread_join (thread)), LEGIO_KNAPSACK_STOPPED);
  assert_true (legio_progress_get_fraction (&progress) < when_cancelled + 0.002);
}

static void
rows_that_need_the_same_figures_share_them (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioRoster) collection = legio_test_roster (NULL);
  g_autoptr (LegioShortfall) shortfall = NULL;

  legio_test_add (roster, 3, "HI*LS,Sh");
  legio_test_add (roster, 2, "HI*LS,Sh*Elite");
  legio_test_add (roster, 1, "LC*J,Sh");
  legio_test_add (collection, 4, "HI*LS,Sh");
  legio_test_add (collection, 9, "LC*J,noSh");
  shortfall = legio_shortfall_new (collection, roster);

  assert_int_equal (shortfall->units, 2);
  assert_int_equal (shortfall->figures.known, 8 + 4);
}

static void
the_command_line_fits_and_checks_against_a_collection (void **state)
{
  g_autoptr (LegioTestRun) fitted = NULL;
  g_autoptr (LegioTestRun) short_of = NULL;
  g_autoptr (LegioTestRun) hopeless = NULL;

  legio_test_write ("a.txt", "1 General\n4 Spears HI*LS\n2 Horse LC*J\n");
  legio_test_write ("mine.txt", "1 General\n2 HI*LS\n9 LC*J\n");
  fitted = legio_test_cli ("fit", "a.txt", "--limit", "98", "--collection", "mine.txt", "-o",
                           "b.xml", "--tsv");
  short_of = legio_test_cli ("check", "a.txt", "--collection", "mine.txt");
  hopeless = legio_test_cli ("fit", "a.txt", "--limit", "24", "-o", "c.xml");

  assert_string_equal (fitted->out,
                       "row\tbefore\tafter\nGeneral\t1\t1\nSpears\t4\t2\nHorse\t2\t5\n");
  assert_int_equal (short_of->status, 1);
  assert_contains (short_of->out, "To paint or buy: 2 units (16 figures)");
  assert_int_equal (hopeless->status, 1);
  assert_false (g_file_test ("c.xml", G_FILE_TEST_EXISTS));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_standard_army_fits_to_exactly_275),
    cmocka_unit_test (rows_of_one_name_are_told_apart),
    cmocka_unit_test (it_agrees_with_brute_force),
    cmocka_unit_test (the_general_stays_and_a_lists_bounds_hold),
    cmocka_unit_test (a_cancelled_fit_fails_as_cancelled),
    cmocka_unit_test (no_stage_does_any_work_once_cancelled),
    cmocka_unit_test (a_running_search_reports_progress_and_stops_at_once),
    cmocka_unit_test (rows_that_need_the_same_figures_share_them),
    cmocka_unit_test (the_command_line_fits_and_checks_against_a_collection),
  };

  return legio_test_run (tests);
}

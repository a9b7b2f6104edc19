/* SPDX-License-Identifier: MIT */

/* The solver under bounds of every kind, against trying every army. */

#include "core/army/fit/solver/restricted/search.h"
#include "core/army/fit/solver/solve.h"
#include "tests/support/support.h"

#define MAX_ITEMS 6
#define MOST_UNITS 5

/* Compared in order. A higher total, then a lower distance, then earlier items left alone. */
typedef struct {
  gint64 total;
  gint64 distance;
  guint changed;
} Score;

static guint
roll (GRand *dice, guint sides)
{
  return g_rand_int_range (dice, 0, (int) sides);
}

static GArray *
random_items (GRand *dice, guint n_items)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint i = 0; i < n_items; i++)
    if (roll (dice, 5) < 2)
      g_array_append_val (items, i);
  return items;
}

static void
add_random_bound (GRand *dice, LegioKnapsack *knapsack)
{
  enum { PLAIN, UNITS, POINTS, RATIO, EXCLUSION, N_KINDS };
  g_autoptr (GArray) items = random_items (dice, knapsack->n_items);
  const guint kind = roll (dice, N_KINDS);
  const guint scale = kind == POINTS ? knapsack->limit / 2 + 1 : 4;
  const guint min = kind != EXCLUSION && roll (dice, 3) == 0 ? roll (dice, scale) : 0;
  const guint max = roll (dice, 4) > 0 ? min + roll (dice, scale) : G_MAXUINT;
  LegioBound *bound = legio_knapsack_add_bound (knapsack, items, min, kind == EXCLUSION ? 0 : max);

  bound->restriction = kind != PLAIN || items->len == 0;
  bound->in_points = kind == POINTS;
  if (kind == EXCLUSION)
    g_ptr_array_add (knapsack->exclusions, bound);
  if (kind == RATIO)
    {
      bound->per = 1 + roll (dice, 4);
      bound->of = random_items (dice, knapsack->n_items);
    }
}

static LegioKnapsack *
random_knapsack (GRand *dice)
{
  static const LegioPoints costs[] = { 0, 250, 400, 400, 700, 800, 800, 1250, 1400 };
  LegioKnapsack *knapsack = legio_knapsack_new (roll (dice, 200) * 50L, 1 + roll (dice, MAX_ITEMS));

  for (guint i = 0; i < knapsack->n_items; i++)
    {
      const guint count = roll (dice, 4);
      const gboolean fixed = roll (dice, 7) == 0;

      knapsack->items[i] = (LegioKnapsackItem){
        costs[roll (dice, G_N_ELEMENTS (costs))],
        count,
        fixed || roll (dice, 9) == 0 ? count : 0,
        fixed || roll (dice, 9) == 0 ? count : MOST_UNITS,
        fixed,
      };
    }
  for (guint n = 1 + roll (dice, 5); n > 0; n--)
    add_random_bound (dice, knapsack);
  return knapsack;
}

static gboolean
is_broken (const LegioBound *bound, const LegioKnapsack *knapsack, const guint *counts)
{
  gint64 sum = 0;
  gint64 others = 0;
  gint64 times = 1;

  for (guint i = 0; i < bound->items->len; i++)
    {
      const guint item = g_array_index (bound->items, guint, i);

      sum += bound->in_points ? counts[item] * knapsack->items[item].cost : counts[item];
    }
  for (guint i = 0; bound->per > 0 && i < bound->of->len; i++)
    {
      others += counts[g_array_index (bound->of, guint, i)];
    }
  if (bound->per > 0)
    times = others / bound->per;
  return sum < bound->min * times || (bound->max != G_MAXUINT && sum > bound->max * times);
}

/* Gives a total of −1 for counts that are not allowed. */
static Score
score (const LegioKnapsack *knapsack, const GPtrArray *bounds, const guint *counts)
{
  Score result = { 0 };
  gint64 room = knapsack->limit;
  gint64 present = 0;
  guint faults = 0;

  for (guint i = 0; i < knapsack->n_items; i++)
    if (knapsack->items[i].fixed)
      room -= knapsack->items[i].count * knapsack->items[i].cost;
    else
      present += knapsack->items[i].count * knapsack->items[i].cost;

  for (guint i = 0; i < knapsack->n_items; i++)
    {
      const LegioKnapsackItem *item = &knapsack->items[i];
      const gint64 miss =
          present > 0 ? counts[i] * present - item->count * room : (gint64) counts[i] - item->count;

      faults += counts[i] < item->min || counts[i] > item->max ? 2 : 0;
      result.total += counts[i] * item->cost;
      result.distance += item->fixed ? 0 : miss * miss;
      result.changed = 2 * result.changed + (counts[i] != item->count);
    }
  if (result.total > knapsack->limit)
    return (Score){ -1 };

  LEGIO_FOREACH (const LegioBound, bound, bounds)
    if (is_broken (bound, knapsack, counts))
      faults += g_ptr_array_find (knapsack->exclusions, bound, NULL) ? 1 : 2;
  return faults <= 1 ? result : (Score){ -1 };
}

static gboolean
is_better (Score a, Score b)
{
  if (a.total != b.total)
    return a.total > b.total;
  return a.distance != b.distance ? a.distance < b.distance : a.changed < b.changed;
}

static Score
brute_force (const LegioKnapsack *knapsack, const GPtrArray *bounds)
{
  Score best = { -1 };
  guint counts[MAX_ITEMS] = { 0 };
  guint turned = 0;

  for (guint i = 0; i < knapsack->n_items; i++)
    counts[i] = knapsack->items[i].min;
  while (turned < knapsack->n_items)
    {
      const Score tried = score (knapsack, bounds, counts);

      best = is_better (tried, best) ? tried : best;
      for (turned = 0; turned < knapsack->n_items && ++counts[turned] > knapsack->items[turned].max;
           turned++)
        counts[turned] = knapsack->items[turned].min;
    }
  return best;
}

/* The conflict has no answer by itself, and has one without any of its bounds. */
static void
check_conflict (const LegioKnapsack *knapsack)
{
  g_autoptr (GPtrArray) conflict = legio_knapsack_find_conflict (knapsack, NULL);

  assert_true (brute_force (knapsack, conflict).total < 0);
  for (guint i = 0; i < conflict->len && knapsack->exclusions->len == 0; i++)
    {
      g_autoptr (GPtrArray) rest = g_ptr_array_copy (conflict, NULL, NULL);

      g_ptr_array_remove_index (rest, i);
      assert_true (brute_force (knapsack, rest).total >= 0);
    }
}

static void
it_agrees_with_brute_force (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (13);
  const guint n_trials = legio_test_samples (400, 20000);
  guint answered = 0;

  for (guint trial = 0; trial < n_trials; trial++)
    {
      g_autoptr (LegioKnapsack) knapsack = random_knapsack (dice);
      const Score best = brute_force (knapsack, knapsack->bounds);
      guint counts[MAX_ITEMS] = { 0 };
      Score got;

      assert_int_equal (legio_knapsack_solve (knapsack, counts, NULL),
                        best.total >= 0 ? LEGIO_KNAPSACK_SOLVED : LEGIO_KNAPSACK_INFEASIBLE);
      if (best.total < 0)
        {
          check_conflict (knapsack);
          continue;
        }

      got = score (knapsack, knapsack->bounds, counts);
      assert_int_equal (got.total, best.total);
      assert_int_equal (got.distance, best.distance);
      assert_int_equal (got.changed, best.changed);
      answered++;
    }
  assert_in_range (answered, n_trials / 3, n_trials * 9 / 10);
}

/* Items of different costs, of which the first half have twice the share that they are allowed. */
static LegioKnapsack *
lopsided_knapsack (guint n_items, guint count)
{
  LegioKnapsack *knapsack = legio_knapsack_new (0, n_items);
  g_autoptr (GArray) half = g_array_new (FALSE, FALSE, sizeof (guint));
  LegioBound *bound;

  for (guint i = 0; i < n_items; i++)
    {
      knapsack->items[i] = (LegioKnapsackItem){ 200 + i, count, 0, 9999 };
      knapsack->limit += count * knapsack->items[i].cost;
      if (i < n_items / 2)
        g_array_append_val (half, i);
    }
  bound = legio_knapsack_add_bound (knapsack, half, 0, knapsack->limit / 4);
  bound->restriction = bound->in_points = TRUE;
  return knapsack;
}

static void
a_search_too_large_for_memory_is_refused (void **state)
{
  g_autoptr (LegioKnapsack) knapsack = lopsided_knapsack (60, 20);
  guint counts[60];

  assert_int_equal (legio_knapsack_solve (knapsack, counts, NULL), LEGIO_KNAPSACK_STOPPED);
}

static void
a_cancelled_search_gives_no_answer (void **state)
{
  g_autoptr (LegioKnapsack) knapsack = lopsided_knapsack (6, 3);
  LegioProgress progress = { 0 };
  g_autoptr (LegioSolver) solver = legio_solver_new (knapsack, &progress);
  guint counts[6] = { 0 };
  guint64 steps;

  assert_true (legio_search_restricted (solver, knapsack->bounds, counts));
  steps = solver->n_steps;
  legio_progress_cancel (&progress);
  assert_false (legio_search_restricted (solver, knapsack->bounds, counts));
  assert_int_equal (solver->n_steps, steps);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_agrees_with_brute_force),
    cmocka_unit_test (a_search_too_large_for_memory_is_refused),
    cmocka_unit_test (a_cancelled_search_gives_no_answer),
  };

  return legio_test_run (tests);
}

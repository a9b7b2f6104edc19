/* SPDX-License-Identifier: MIT */

/* The search for a break-even price, on made-up battles whose chances are known. */

#include "core/playtest/break-even.h"
#include "tests/support/support.h"

#include <math.h>

#define CHEAPEST LEGIO_POINT
#define DEAREST (100 * LEGIO_POINT)

/* The chance of a win, at `ratio` times the break-even price. */
typedef double (*Curve) (double ratio);

typedef struct {
  Curve curve;
  double break_even;
  GRand *dice;
  guint n_played;
} Model;

/* The odds are nearly as the numbers that the points buy. */
static double
even_curve (double ratio)
{
  return 1 / (1 + pow (ratio, 1.2));
}

/* As steep where it crosses a half, but it runs from 1 to only 0.08, so it bends there. */
static double
bent_curve (double ratio)
{
  return 1 / (1 + exp (2.4 * (1 - 1 / sqrt (ratio))));
}

static double
always_winning (double ratio)
{
  return 0.7;
}

static double
always_losing (double ratio)
{
  return 0.3;
}

static gboolean
play_model (gpointer data, LegioPoints price, guint n_battles, LegioResults *results,
            GError **error)
{
  Model *model = data;

  assert_in_range (price, CHEAPEST, DEAREST);
  for (guint i = 0; i < n_battles; i++)
    results->won += g_rand_double (model->dice) < model->curve ((double) price / model->break_even);
  results->lost = n_battles - results->won;
  model->n_played += n_battles;
  return TRUE;
}

static LegioBreakEven
search (Curve curve, LegioPoints break_even, guint n_battles, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  Model model = { curve, (double) break_even, dice };
  LegioBreakEven range;

  assert_true (legio_break_even_search (
      &(LegioPriceSearch){ CHEAPEST, DEAREST, n_battles, play_model, &model }, &range, NULL));
  assert_int_equal (model.n_played, n_battles);
  return range;
}

static gboolean
includes (LegioBreakEven range, LegioPoints price)
{
  return price > range.low && (range.high == LEGIO_NO_PRICE || price < range.high);
}

/* 95% of 400 is 380, with a standard error of 4.4, and a bend may cost a few more. Both curves fall
 * by 0.3 for each unit of the price's logarithm, so the ±0.035 of 800 battles is ±12% in price
 * before rounding outwards. */
static void
the_range_holds_a_known_price_95_times_in_100 (void **state)
{
  static const Curve curves[] = { even_curve, bent_curve };
  static const LegioPoints prices[] = { 250, 1230, 4000 };

  for (guint i = 0; i < G_N_ELEMENTS (curves) * G_N_ELEMENTS (prices); i++)
    {
      const Curve curve = curves[i % G_N_ELEMENTS (curves)];
      const LegioPoints price = prices[i / G_N_ELEMENTS (curves)];
      guint held = 0;
      guint narrow = 0;

      for (guint32 seed = 0; seed < 400; seed++)
        {
          const LegioBreakEven range = search (curve, price, 1000, seed);

          held += includes (range, price);
          narrow += range.low > 0 && range.high > 0 && 2 * range.high < 3 * range.low;
        }
      assert_in_range (held, curve == even_curve ? 367 : 360, 400);
      assert_in_range (narrow, 300, 400);
    }
}

static void
few_battles_give_a_wider_range_and_not_a_wrong_one (void **state)
{
  static const guint sizes[] = { 1, 10, 40, 200 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      guint held = 0;

      for (guint32 seed = 0; seed < 400; seed++)
        held += includes (search (even_curve, 1230, sizes[i], seed), 1230);
      assert_in_range (held, 367, 400);
    }
}

static void
a_troop_that_wins_or_loses_at_any_price_has_an_open_range (void **state)
{
  const LegioBreakEven winner = search (always_winning, 1, 1000, 1);
  const LegioBreakEven loser = search (always_losing, 1, 1000, 1);

  assert_int_equal (winner.low, DEAREST);
  assert_int_equal (winner.high, LEGIO_NO_PRICE);
  assert_int_equal (loser.low, LEGIO_NO_PRICE);
  assert_int_equal (loser.high, CHEAPEST);
}

static void
the_range_never_contradicts_the_verdict (void **state)
{
  static const LegioBreakEven ranges[] = { { 1100, 1300 },
                                           { 1100, LEGIO_NO_PRICE },
                                           { LEGIO_NO_PRICE, 1300 },
                                           { LEGIO_NO_PRICE, LEGIO_NO_PRICE } };

  for (guint i = 0; i < G_N_ELEMENTS (ranges); i++)
    for (LegioPoints price = 0; price < 2000; price += 25)
      {
        const LegioBreakEven bargain =
            legio_break_even_reconcile (ranges[i], price, &(LegioResults){ 80, 0, 20 });
        const LegioBreakEven fair =
            legio_break_even_reconcile (ranges[i], price, &(LegioResults){ 50, 0, 50 });
        const LegioBreakEven dear =
            legio_break_even_reconcile (ranges[i], price, &(LegioResults){ 20, 0, 80 });

        assert_true (price <= bargain.low);
        assert_true (bargain.high == LEGIO_NO_PRICE || bargain.high > bargain.low);
        assert_true (includes (fair, price));
        assert_in_range (dear.high, 0, price);
        assert_true (dear.low < dear.high);
        if (includes (ranges[i], price))
          assert_memory_equal (&fair, &ranges[i], sizeof fair);
      }
}

static void
prices_are_rounded_as_a_person_writes_them (void **state)
{
  static const LegioPoints cases[][2] = {
    { 0, 0 }, { 87, 87 }, { 247, 240 }, { 1299, 1250 }, { 4780, 4700 }, { 11900, 11500 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_int_equal (legio_price_round (cases[i][0]), cases[i][1]);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_range_holds_a_known_price_95_times_in_100),
    cmocka_unit_test (few_battles_give_a_wider_range_and_not_a_wrong_one),
    cmocka_unit_test (a_troop_that_wins_or_loses_at_any_price_has_an_open_range),
    cmocka_unit_test (the_range_never_contradicts_the_verdict),
    cmocka_unit_test (prices_are_rounded_as_a_person_writes_them),
  };

  return legio_test_run (tests);
}

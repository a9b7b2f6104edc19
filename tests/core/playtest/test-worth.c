/* SPDX-License-Identifier: MIT */

/* The method of finding a troop's worth, on real battles. */

#include "core/game/players/players.h"
#include "core/playtest/worth-words.h"
#include "core/rules/shorthand.h"
#include "tests/support/house-rules.h"

#define SPEARS "HI*LS,Sh"

/* One swap is off by less than a unit of 21, so the mean of 4,000 is within 0.5 by 3 standard
 * errors. */
static void
a_swap_favours_neither_army (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (LegioUnit) unit = legio_test_unit ("SHC*LS");
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  const guint n_swaps = 4000;
  double points = 0;
  double spent = 0;

  for (guint i = 0; i < n_swaps; i++)
    {
      g_autoptr (LegioRoster) changed = legio_roster_swap_fifth (roster, unit, dice);

      assert_string_equal (legio_roster_row (changed, changed->rows->len - 2)->unit->type_id,
                           "General");
      points += (double) legio_roster_points (changed) / LEGIO_POINT / n_swaps;
      spent += 21.0 * legio_roster_row (changed, changed->rows->len - 1)->count / n_swaps;
    }
  assert_near (points, 281, 0.5);
  assert_near (spent, 281 / 5.0, 1);
}

static void
at_a_trial_price_other_forms_stay (void **state)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (legio_test_rules ());
  g_autoptr (LegioUnit) pikes = legio_test_unit ("HI*PK,Sh");
  g_autoptr (LegioUnit) archers = legio_test_unit ("LI*B");
  g_autoptr (LegioUnit) spears = legio_test_unit (SPEARS);
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);
  g_autoptr (LegioRoster) changed = NULL;

  /* At 5 for heavy infantry these come to 100 points, so 8 archers at 2.5 go for 4 spears. */
  legio_roster_append (roster, pikes)->count = 15;
  legio_roster_append (roster, archers)->count = 10;
  roster->trial_type = spears->type;
  roster->trial_price = 5 * LEGIO_POINT;
  changed = legio_roster_swap_fifth (roster, spears, dice);

  assert_int_equal (legio_roster_row (changed, 0)->count, 15);
  assert_int_equal (legio_roster_row (changed, 1)->count, 2);
  assert_int_equal (legio_roster_row (changed, 2)->count, 4);
  assert_int_equal (legio_roster_points (changed), 100 * LEGIO_POINT);
}

static LegioPoints fielded[LEGIO_N_SIDES];

static LegioOrder
add_up_and_hold (gpointer memory, const LegioPosition *position)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    fielded[side] = legio_roster_points (position->setup->battle->deployments[side].roster);
  return legio_hold_player.decide (memory, position);
}

/* Of 10 spears at 14, 2 go for 4 archers at 7, although all are heavy infantry. */
static void
at_the_listed_price_every_form_costs_what_the_rules_ask (void **state)
{
  g_autoptr (LegioList) list = legio_list_new (legio_test_rules (), "spears", "Spears");
  g_autoptr (LegioUnit) archers = legio_test_unit ("HI*B");
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  const LegioPlayer adder = { .decide = add_up_and_hold };
  const LegioPriceTrial trial = { archers, armies, &adder, legio_test_rules ()->terrain,
                                  LEGIO_LISTED_PRICE };
  LegioResults results = { 0 };

  legio_list_add_troop (list, list->base, "spears", "Spears", legio_test_unit (SPEARS))->count = 10;
  g_ptr_array_add (armies, list->base);
  assert_true (legio_price_trial_play (&trial, 0, &results, NULL));
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    assert_int_equal (fielded[side], 140 * LEGIO_POINT);
}

static guint most_fielded;

static LegioOrder
count_and_hold (gpointer memory, const LegioPosition *position)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    most_fielded = MAX (most_fielded, position->setup->battle->deployments[side].counters->len);
  return legio_hold_player.decide (memory, position);
}

/* Seed 0 has open country, all of which such foot can enter, and its 3 rows of 24 hold 72. */
static void
a_free_troop_fills_all_the_room (void **state)
{
  const LegioRules *rules =
      legio_test_house_rules ("legio-quaternarius", "all=\"LI primary:2H\" value=\"4.5\"",
                              "all=\"LI primary:2H\" value=\"0\"");
  g_autoptr (LegioList) list = legio_list_new (rules, "spears", "Spears");
  g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, "LI*2H,Sh");
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  const LegioPlayer counter = { .decide = count_and_hold };
  LegioResults results = { 0 };

  legio_list_add_troop (list, list->base, "spears", "Spears",
                        legio_shorthand_read (rules, "HI*LS,Sh"))
      ->count = 10;
  g_ptr_array_add (armies, list->base);
  assert_true (legio_price_trial_play (&(LegioPriceTrial){ unit, armies, &counter, rules->terrain },
                                       0, &results, NULL));
  assert_int_equal (most_fielded, 72);
  assert_int_equal (results.cramped, 1);
}

static void
a_fifth_replaced_by_the_same_units_scores_a_half (void **state)
{
  g_autoptr (LegioList) list = legio_list_new (legio_test_rules (), "spears", "Spears");
  g_autoptr (LegioUnit) unit = legio_test_unit (SPEARS);
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  const LegioPriceTrial trial = { unit, armies, legio_player_require (NULL, NULL),
                                  legio_test_rules ()->terrain, LEGIO_LISTED_PRICE };
  LegioResults results;

  legio_list_add_troop (list, list->base, "spears", "Spears", legio_unit_ref (unit))->count = 10;
  g_ptr_array_add (armies, list->base);
  assert_true (legio_series_play (&(LegioSeries){ 1, 120, 2 }, legio_price_trial_play, &trial,
                                  &results, NULL));

  /* Three standard errors. */
  assert_near (legio_results_score (&results).score, 0.5, 0.14);
}

/* The price is that of most heavy infantry, which many of the standard armies have. */
static const LegioRules *
price_spears (const char *price)
{
  g_autofree char *row = g_strdup_printf ("all=\"HI\" value=\"%s\"", price);

  return legio_test_house_rules ("legio-quaternarius", "all=\"HI\" value=\"14\"", row);
}

static gboolean
weigh_spears (const LegioRules *rules, const LegioSeries *series, LegioWorth *worth, GError **error)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, SPEARS);
  g_autoptr (GPtrArray) armies = legio_worth_require_armies (
      rules, legio_catalog_get_lists (legio_test_catalog (), rules), NULL);
  const LegioPriceTrial trial = { unit, armies, legio_player_require (NULL, NULL), rules->terrain };

  assert_int_equal (armies->len, 13);
  return legio_worth_weigh (&trial, series, worth, error);
}

static int
verdict_of (const LegioWorth *worth)
{
  return legio_score_compare_to_even (legio_results_score (&worth->results));
}

static void
an_absurd_price_is_found_out (void **state)
{
  g_autofree char *caveat = NULL;
  LegioWorth cheap;
  LegioWorth dear;

  assert_true (weigh_spears (price_spears ("0"), &(LegioSeries){ 1, 24, 2 }, &cheap, NULL));
  assert_int_equal (verdict_of (&cheap), 1);
  assert_true (cheap.results.cramped > 0);
  caveat = legio_worth_describe_caveat (&cheap);
  assert_contains (caveat, "It was played at");
  assert_int_not_equal (cheap.break_even.low, LEGIO_NO_PRICE);

  assert_true (weigh_spears (price_spears ("200"), &(LegioSeries){ 1, 24, 2 }, &dear, NULL));
  assert_int_equal (verdict_of (&dear), -1);
  assert_null (legio_worth_describe_caveat (&dear));
  assert_in_range (dear.break_even.high, 1, 200 * LEGIO_POINT);
  assert_int_equal (dear.cheapest, cheap.cheapest);
  assert_int_equal (dear.dearest, cheap.dearest);
}

/* The search is made of such battles, over the same span, so it too ignores the rules' price. */
static void
a_trial_is_the_same_whatever_the_rules_ask (void **state)
{
  static const char *const prices[] = { "0", "14", "9999" };
  guint outcomes[G_N_ELEMENTS (prices)] = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (prices); i++)
    {
      const LegioRules *rules = price_spears (prices[i]);
      g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, SPEARS);
      g_autoptr (GPtrArray) armies = legio_worth_require_armies (
          rules, legio_catalog_get_lists (legio_test_catalog (), rules), NULL);
      const LegioPriceTrial trial = { unit, armies, legio_player_require (NULL, NULL),
                                      rules->terrain, 12 * LEGIO_POINT };

      for (guint32 seed = 0; seed < 8; seed++)
        {
          LegioResults results = { 0 };

          assert_true (legio_price_trial_play (&trial, seed, &results, NULL));
          outcomes[i] = 3 * outcomes[i] + 2 * results.won + results.drawn;
        }
      assert_int_equal (outcomes[i], outcomes[0]);
    }
}

static void
the_jobs_change_nothing_and_it_can_be_stopped (void **state)
{
  const LegioRules *rules = legio_test_rules ();
  g_autoptr (GError) error = NULL;
  LegioProgress progress = { 0 };
  LegioWorth one;
  LegioWorth three;

  assert_true (weigh_spears (rules, &(LegioSeries){ 7, 5, 1, &progress }, &one, NULL));
  assert_near (legio_progress_get_fraction (&progress), 1, 0);
  assert_true (weigh_spears (rules, &(LegioSeries){ 7, 5, 3 }, &three, NULL));
  assert_int_equal (one.results.won, three.results.won);
  assert_int_equal (one.results.lost, three.results.lost);
  assert_memory_equal (&one.break_even, &three.break_even, sizeof one.break_even);

  legio_progress_cancel (&progress);
  assert_false (weigh_spears (rules, &(LegioSeries){ 7, 5, 3, &progress }, &one, &error));
  assert_int_equal (error->code, LEGIO_ERROR_CANCELLED);
}

static void
each_kind_of_range_has_its_sentence (void **state)
{
  static const struct {
    LegioBreakEven range;
    const char *words;
  } cases[] = {
    { { 1100, 1350 }, "between 11 and 13.5 points" },
    { { 1100, LEGIO_NO_PRICE }, "above 11 points" },
    { { LEGIO_NO_PRICE, 250 }, "below 2.5 points, if at all" },
    { { 9000, LEGIO_NO_PRICE }, "wins even at 90 points" },
    { { LEGIO_NO_PRICE, 100 }, "loses even at 1 point," },
    { { LEGIO_NO_PRICE, LEGIO_NO_PRICE }, "do not show where" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *sentence = legio_worth_describe_break_even (
          &(LegioWorth){ .break_even = cases[i].range, .cheapest = 100, .dearest = 9000 });

      assert_contains (sentence, cases[i].words);
    }
}

static void
a_few_even_battles_show_no_price_to_be_fair (void **state)
{
  g_autofree char *few = legio_worth_describe_verdict (&(LegioWorth){ .results = { 0, 0, 2 } });
  g_autofree char *many = legio_worth_describe_verdict (&(LegioWorth){ .results = { 50, 0, 50 } });

  assert_contains (few, "Too few battles");
  assert_contains (many, "Fair at");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_swap_favours_neither_army),
    cmocka_unit_test (at_a_trial_price_other_forms_stay),
    cmocka_unit_test (at_the_listed_price_every_form_costs_what_the_rules_ask),
    cmocka_unit_test (a_free_troop_fills_all_the_room),
    cmocka_unit_test (a_fifth_replaced_by_the_same_units_scores_a_half),
    cmocka_unit_test (an_absurd_price_is_found_out),
    cmocka_unit_test (a_trial_is_the_same_whatever_the_rules_ask),
    cmocka_unit_test (the_jobs_change_nothing_and_it_can_be_stopped),
    cmocka_unit_test (each_kind_of_range_has_its_sentence),
    cmocka_unit_test (a_few_even_battles_show_no_price_to_be_fair),
  };

  return legio_test_run (tests);
}

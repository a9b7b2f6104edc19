/* SPDX-License-Identifier: MIT */

/* Scores and their intervals, series of battles, and the method of finding a troop's worth. */

#include "core/game/players/players.h"
#include "core/playtest/series.h"
#include "core/playtest/worth.h"
#include "core/rules/shorthand.h"
#include "tests/support/house-rules.h"

/* Wilson's bounds for 80 of 100 are 0.7112 and 0.8666, and for 0 of 10 the upper is 0.2775. */
static void
a_score_has_wilsons_interval (void **state)
{
  const LegioScore score = legio_results_score (&(LegioResults){ 70, 20, 10 });
  const LegioScore none = legio_results_score (&(LegioResults){ .lost = 10 });

  assert_near (score.score, 0.8, 1e-12);
  assert_near (score.low, 0.7112, 1e-4);
  assert_near (score.high, 0.8666, 1e-4);
  assert_near (none.low, 0, 1e-12);
  assert_near (none.high, 0.2775, 1e-4);
  assert_int_equal (legio_score_compare_to_even (score), 1);
  assert_int_equal (legio_score_compare_to_even (none), -1);
  assert_int_equal (legio_score_compare_to_even (legio_results_score (&(LegioResults){ 6, 0, 4 })),
                    0);
}

/* Wilson's lower bound is 0.5010 for 532 of 1,000, 0.4990 for 530, and 0.5190 for 550. */
static void
a_clear_difference_is_never_rounded_to_a_half (void **state)
{
  static const struct {
    guint won;
    int decimals;
  } cases[] = { { 532, 3 }, { 468, 3 }, { 530, 2 }, { 550, 2 }, { 500, 2 } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const LegioResults results = { cases[i].won, 0, 1000 - cases[i].won };

      assert_int_equal (legio_score_count_decimals (legio_results_score (&results)),
                        cases[i].decimals);
    }
}

/* It wins on multiples of 3, and cannot play 50 or more. */
static gboolean
play_by_rote (gconstpointer data, guint32 seed, LegioResults *results, GError **error)
{
  results->won += seed % 3 == 0;
  results->lost += seed % 3 != 0;
  if (seed >= 50)
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, "Too high.");
  return seed < 50;
}

static void
a_series_plays_each_seed_once (void **state)
{
  LegioProgress progress = { 0 };
  g_autoptr (GError) error = NULL;
  LegioResults results;

  assert_true (legio_series_play (&(LegioSeries){ 10, 30, 4, &progress }, play_by_rote, NULL,
                                  &results, NULL));
  assert_int_equal (results.won, 10);
  assert_int_equal (results.lost, 20);
  assert_near (legio_progress_get_fraction (&progress), 1, 0);

  assert_false (
      legio_series_play (&(LegioSeries){ 40, 30, 4 }, play_by_rote, NULL, &results, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "seed 50 ");

  legio_progress_cancel (&progress);
  assert_false (legio_series_play (&(LegioSeries){ 10, 30, 4, &progress }, play_by_rote, NULL,
                                   &results, NULL));
  assert_int_equal (legio_results_count (&results), 0);
}

static void
seeds_take_every_side_grid_and_terrain_in_turn (void **state)
{
  g_autoptr (LegioRoster) ours = legio_test_roster ("palmyra");
  g_autoptr (LegioRoster) theirs = legio_test_roster ("later-carthage");
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  const LegioPairing pairing = { ours, theirs, .terrain = ours->rules->terrain };

  for (guint32 seed = 77; seed < 77 + 2 * 2 * 6; seed++)
    {
      g_autoptr (LegioBattle) battle = legio_pairing_set_up (&pairing, seed, NULL);

      assert_ptr_equal (battle->deployments[legio_pairing_side (seed)].roster, ours);
      g_hash_table_add (seen, g_strdup_printf ("%d %d %s", legio_pairing_side (seed),
                                               battle->grid.shape, battle->type->id));
    }
  assert_int_equal (g_hash_table_size (seen), 2 * 2 * 6);
}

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

static LegioResults
weigh (const LegioRules *rules, const GPtrArray *armies, const char *code, guint n_battles)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, code);
  const LegioWorthTest test = { unit, armies, legio_player_require (NULL, NULL), rules->terrain };
  LegioResults results;

  assert_true (legio_series_play (&(LegioSeries){ 1, n_battles, 2 }, legio_worth_play, &test,
                                  &results, NULL));
  return results;
}

/* No standard army has this troop, so only the swap is priced by the house rule. */
static LegioResults
weigh_at (const char *price)
{
  g_autofree char *row = g_strdup_printf ("<row label=\"Trial\" all=\"HI primary:LS CXB\" "
                                          "value=\"%s\"/><row label=\"Levy, missile weapon\"",
                                          price);
  const LegioRules *rules =
      legio_test_house_rules ("legio-quaternarius", "<row label=\"Levy, missile weapon\"", row);
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), rules));

  return weigh (rules, armies, "HI*LS,CXB,Sh", 40);
}

static void
an_absurd_price_is_found_out (void **state)
{
  const LegioResults cheap = weigh_at ("0");
  const LegioResults dear = weigh_at ("200");

  assert_int_equal (legio_score_compare_to_even (legio_results_score (&cheap)), 1);
  assert_true (cheap.cramped > 0);
  assert_int_equal (legio_score_compare_to_even (legio_results_score (&dear)), -1);
  assert_int_equal (dear.cramped, 0);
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
  assert_true (legio_worth_play (&(LegioWorthTest){ unit, armies, &counter, rules->terrain }, 0,
                                 &results, NULL));
  assert_int_equal (most_fielded, 72);
  assert_int_equal (results.cramped, 1);
}

static void
a_fifth_replaced_by_the_same_units_scores_a_half (void **state)
{
  g_autoptr (LegioList) list = legio_list_new (legio_test_rules (), "spears", "Spears");
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  LegioResults results;

  legio_list_add_troop (list, list->base, "spears", "Spears", legio_test_unit ("HI*LS,Sh"))->count =
      10;
  g_ptr_array_add (armies, list->base);
  results = weigh (legio_test_rules (), armies, "HI*LS,Sh", 200);
  assert_int_equal (legio_score_compare_to_even (legio_results_score (&results)), 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_score_has_wilsons_interval),
    cmocka_unit_test (a_clear_difference_is_never_rounded_to_a_half),
    cmocka_unit_test (a_series_plays_each_seed_once),
    cmocka_unit_test (seeds_take_every_side_grid_and_terrain_in_turn),
    cmocka_unit_test (a_swap_favours_neither_army),
    cmocka_unit_test (an_absurd_price_is_found_out),
    cmocka_unit_test (a_free_troop_fills_all_the_room),
    cmocka_unit_test (a_fifth_replaced_by_the_same_units_scores_a_half),
  };

  return legio_test_run (tests);
}

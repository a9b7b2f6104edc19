/* SPDX-License-Identifier: MIT */

/* Scores and their intervals, and series of battles. */

#include "core/playtest/pairing.h"
#include "core/playtest/series.h"
#include "tests/support/support.h"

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

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_score_has_wilsons_interval),
    cmocka_unit_test (a_clear_difference_is_never_rounded_to_a_half),
    cmocka_unit_test (a_series_plays_each_seed_once),
    cmocka_unit_test (seeds_take_every_side_grid_and_terrain_in_turn),
  };

  return legio_test_run (tests);
}

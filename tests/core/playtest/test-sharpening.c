/* SPDX-License-Identifier: MIT */

/* A playtest of several opponents: its intervals, its ranges of seeds, its accounts and its words.
 */

#include "core/game/account.h"
#include "core/game/players/players.h"
#include "core/game/score.h"
#include "core/playtest/playtest-tables.h"
#include "core/playtest/playtest-words.h"
#include "core/playtest/series.h"
#include "tests/support/support.h"

#define FIRST_SEED 21

static void
add_seeds (LegioTally *tally, guint n_seeds, LegioBattleOutcome tested, LegioBattleOutcome rival,
           guint copies)
{
  const LegioOutcomePair pair = { { tested, rival } };
  const LegioOutcomePair pairs[] = { pair, pair, pair };

  for (guint i = 0; i < n_seeds; i++)
    legio_tally_add_seed (tally, pairs, copies);
}

static LegioTally
tally_pairs (guint both, guint only_tested, guint only_rival, guint neither, guint copies)
{
  LegioTally tally = { 0 };

  add_seeds (&tally, both, LEGIO_WON, LEGIO_WON, copies);
  add_seeds (&tally, only_tested, LEGIO_WON, LEGIO_LOST, copies);
  add_seeds (&tally, only_rival, LEGIO_LOST, LEGIO_WON, copies);
  add_seeds (&tally, neither, LEGIO_LOST, LEGIO_LOST, copies);
  return tally;
}

/* With 12 pairs one way and 2 the other in 100, the centre is 10/102 and the spread is
 * 1.96 × √((16/102 − (10/102)²) / 102) = 0.0745. The two scores' own intervals overlap. */
static void
a_difference_has_a_paired_interval (void **state)
{
  const LegioTally tally = tally_pairs (43, 12, 2, 43, 1);
  const LegioGain gain = legio_tally_gain (&tally);
  g_autofree char *words = legio_gain_describe (gain);

  assert_near (gain.gain, 0.1, 1e-12);
  assert_near (gain.low, 0.0236, 1e-4);
  assert_near (gain.high, 0.1725, 1e-4);
  assert_string_equal (words, "+0.10 (+0.02 to +0.17)");
  assert_true (legio_tally_score (&tally, LEGIO_TESTED).low <
               legio_tally_score (&tally, LEGIO_RIVAL).high);
}

/* Two pairs of two give 0.5 ± 1.96 × √(0.75 / 4), which is ±0.85. */
static void
a_difference_inside_its_interval_is_none (void **state)
{
  const LegioTally tally = tally_pairs (0, 2, 0, 0, 1);
  g_autofree char *words = legio_gain_describe (legio_tally_gain (&tally));

  assert_string_equal (words, "none (−0.35 to +1.00)");
}

/* Wilson's bounds for 80 of 100 are 0.7112 and 0.8666. */
static void
battles_that_only_repeat_their_seed_narrow_no_interval (void **state)
{
  const LegioTally scores = tally_pairs (80, 0, 0, 20, 3);
  const LegioTally gains = tally_pairs (43, 12, 2, 43, 3);

  assert_int_equal (legio_tally_count (&scores), 300);
  assert_near (legio_tally_score (&scores, LEGIO_TESTED).low, 0.7112, 1e-4);
  assert_near (legio_tally_score (&scores, LEGIO_TESTED).high, 0.8666, 1e-4);
  assert_near (legio_tally_gain (&gains).low, 0.0236, 1e-4);
}

static LegioRoster *
new_army (const char *name, guint count, const char *code)
{
  LegioRoster *roster = legio_roster_new (legio_test_rules ());

  legio_set_text (&roster->name, name);
  legio_test_add (roster, count, code);
  legio_test_add (roster, 0, "HC*J");
  legio_test_add (roster, 1, "MI*B");
  return roster;
}

/* Takes the rosters. */
static LegioPlaytest *
start (LegioRoster *tested, LegioRoster *rival, LegioRoster *first, LegioRoster *second,
       GError **error)
{
  g_autoptr (GPtrArray) opponents =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  const LegioPlaytestPlan plan = { .rosters = { tested, rival },
                                   .opponents = opponents,
                                   .player = legio_players[0],
                                   .opponent_player = legio_players[0],
                                   .terrain = legio_test_rules ()->terrain,
                                   .first_seed = FIRST_SEED,
                                   .keeps_accounts = TRUE,
                                   .keeps_outcomes = TRUE };
  LegioPlaytest *playtest;

  g_ptr_array_add (opponents, first);
  g_ptr_array_add (opponents, second);
  playtest = legio_playtest_new (&plan, error);
  legio_roster_unref (tested);
  g_clear_pointer (&rival, legio_roster_unref);
  return playtest;
}

/* Takes `playtest`. */
static LegioPlaytest *
play (LegioPlaytest *playtest, guint n_seeds, guint n_battles)
{
  while (!legio_playtest_is_done (playtest, n_seeds))
    {
      g_autoptr (LegioPlaytest) before = playtest;

      playtest = legio_playtest_play_on (before, n_seeds, n_battles, 3, NULL, NULL);
    }
  return playtest;
}

static LegioPlaytest *
start_usual (LegioRoster *rival)
{
  return start (new_army ("Ours", 2, "HI*LS"), rival, new_army ("Horse", 2, "HC*J"),
                new_army ("Foot", 4, "MI*SS"), NULL);
}

static void
every_stage_is_a_whole_range_of_seeds (void **state)
{
  g_autoptr (LegioPlaytest) playtest = start_usual (NULL);
  LegioProgress stopped = { 0 };

  while (!legio_playtest_is_done (playtest, 5))
    {
      g_autoptr (LegioPlaytest) before = playtest;

      playtest = legio_playtest_play_on (before, 5, 5, 3, NULL, NULL);
      assert_int_equal (playtest->n_seeds, MIN (before->n_seeds + 2, 5));
      assert_true (legio_playtest_continues (playtest, before));
      LEGIO_FOREACH (const LegioOpponent, opponent, playtest->opponents)
        {
          const LegioPairing pairing = { playtest->rosters[LEGIO_TESTED], opponent->roster,
                                         legio_players[0], legio_players[0], playtest->terrain };
          LegioResults alone;

          assert_true (legio_series_play (&(LegioSeries){ FIRST_SEED, playtest->n_seeds, 1 },
                                          legio_pairing_play, &pairing, &alone, NULL));
          assert_memory_equal (&alone, &opponent->tally.results[LEGIO_TESTED], sizeof alone);
        }
    }

  /* Seeds 20 to 23 have the sixth type of terrain, and 24 to 27 the first. */
  assert_int_equal (legio_tally_count (&playtest->by_terrain[5]), 3 * 2);
  assert_int_equal (legio_tally_count (&playtest->by_terrain[0]), 2 * 2);
  legio_progress_cancel (&stopped);
  assert_null (legio_playtest_play_on (playtest, 9, 5, 3, &stopped, NULL));
}

static void
each_battle_is_recorded_with_its_result_and_accounts (void **state)
{
  g_autoptr (LegioPlaytest) playtest = play (start_usual (new_army ("Bows", 3, "MI*B")), 3, 8);
  LegioRowAccount rows[3] = { 0 };
  LegioPoints destroyed = 0;

  assert_int_equal (legio_playtest_count_battles (playtest), 3 * 2 * 2);
  for (guint i = 0; i < legio_playtest_count_battles (playtest); i++)
    {
      const LegioPlayedBattle battle = legio_playtest_get_battle (playtest, i);
      const LegioSide side = legio_pairing_side (battle.seed);
      g_autoptr (LegioGame) game = legio_playtest_record (playtest, i, NULL, NULL);
      g_autoptr (GArray) accounts = legio_game_list_accounts (game);
      const LegioPosition *end = game->position;

      assert_int_equal (end->awaiting, LEGIO_AWAIT_NOTHING);
      assert_ptr_equal (game->setup->battle->deployments[side].roster,
                        playtest->rosters[battle.entrant]);
      assert_int_equal (battle.outcome, end->drawn            ? LEGIO_DRAWN
                                        : end->winner == side ? LEGIO_WON
                                                              : LEGIO_LOST);
      if (battle.entrant == LEGIO_RIVAL)
        continue;
      destroyed += legio_position_loss (end, legio_side_other (side));
      for (int unit = 0; unit < 3; unit++)
        {
          const LegioAccount *account =
              &g_array_index (accounts, LegioAccount, game->setup->first_units[side] + unit);

          rows[unit < 2 ? 0 : 2].destroyed += account->points_destroyed;
          rows[unit < 2 ? 0 : 2].lost += account->points_lost;
        }
    }
  assert_true (destroyed > 0);
  assert_memory_equal (rows, playtest->accounts, sizeof rows);
  assert_int_equal (rows[0].destroyed + rows[2].destroyed, destroyed);
}

static void
an_army_is_no_different_from_itself (void **state)
{
  g_autoptr (LegioPlaytest) playtest = play (start_usual (new_army ("Copy", 2, "HI*LS")), 2, 8);
  g_autoptr (LegioResultTable) table = legio_playtest_tabulate (playtest, LEGIO_BY_OPPONENT);
  g_autofree char *verdict = legio_playtest_describe_verdict (playtest);

  assert_near (legio_tally_gain (&playtest->overall).gain, 0, 0);
  assert_contains (verdict, "As the computer plays, the two versions score the same");
  assert_int_equal (table->lines->len, 3);
  LEGIO_FOREACH (const LegioResultLine, line, table->lines)
    assert_contains (line->figures[2], "none (");
}

/* With its archers at 5, the army has 33 points. So 35 is within a tenth, and 47 is not. */
static void
the_armies_sizes_are_told_with_a_warning_if_unequal (void **state)
{
  g_autoptr (LegioPlaytest) playtest =
      play (start (new_army ("Ours", 2, "HI*LS"), new_army ("Copy", 2, "HI*LS"),
                   new_army ("Near", 2, "HC*J"), new_army ("Far", 3, "HI*LS"), NULL),
            1, 4);
  g_autofree char *scope = legio_playtest_describe_scope (playtest);
  g_autofree char *warnings = legio_playtest_describe_warnings (playtest);

  assert_contains (scope, "From 2 battles of each version");
  assert_contains (scope, "The opponents have 35 to 47 points.");
  assert_contains (warnings, "The sides are unequal: 1 opponent differs");
}

static void
an_opponent_with_no_room_is_left_out_of_every_figure (void **state)
{
  g_autoptr (LegioPlaytest) playtest =
      play (start (new_army ("Ours", 2, "HI*LS"), NULL, new_army ("Horde", 200, "LI*J"),
                   new_army ("Foot", 1, "MI*SS"), NULL),
            2, 2);
  g_autofree char *warnings = legio_playtest_describe_warnings (playtest);

  assert_contains (warnings, "“Horde” is left out. The battle of seed 21 cannot be played.");
  assert_contains (warnings, "room for only");
  assert_int_equal (legio_tally_count (&playtest->overall), 2);
  assert_int_equal (((LegioOpponent *) playtest->opponents->pdata[0])->place, 1);
}

static void
what_cannot_be_played_is_said_once (void **state)
{
  g_autoptr (LegioPlaytest) horde =
      play (start (new_army ("Horde", 200, "LI*J"), NULL, new_army ("A", 1, "MI*SS"),
                   new_army ("B", 1, "MI*SS"), NULL),
            2, 2);
  g_autofree char *warnings = legio_playtest_describe_warnings (horde);
  g_autoptr (GError) empty = NULL;
  g_autoptr (GError) foreign = NULL;

  assert_int_equal (horde->n_seeds, 0);
  assert_contains (warnings, "“Horde” has 201 units");
  assert_null (strchr (warnings, '\n'));

  assert_null (start (legio_roster_new (legio_test_rules ()), NULL, new_army ("A", 1, "MI*SS"),
                      new_army ("B", 1, "MI*SS"), &empty));
  assert_error (empty, LEGIO_ERROR_INVALID, "has no units");
  assert_null (start (new_army ("Ours", 1, "MI*SS"),
                      legio_test_small_roster ("simple-2d6", "Inf*Spear", "Inf*Spear"),
                      new_army ("A", 1, "MI*SS"), new_army ("B", 1, "MI*SS"), &foreign));
  assert_error (foreign, LEGIO_ERROR_INVALID, "Put both under the same rules");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_difference_has_a_paired_interval),
    cmocka_unit_test (a_difference_inside_its_interval_is_none),
    cmocka_unit_test (battles_that_only_repeat_their_seed_narrow_no_interval),
    cmocka_unit_test (every_stage_is_a_whole_range_of_seeds),
    cmocka_unit_test (each_battle_is_recorded_with_its_result_and_accounts),
    cmocka_unit_test (an_army_is_no_different_from_itself),
    cmocka_unit_test (the_armies_sizes_are_told_with_a_warning_if_unequal),
    cmocka_unit_test (an_opponent_with_no_room_is_left_out_of_every_figure),
    cmocka_unit_test (what_cannot_be_played_is_said_once),
  };

  return legio_test_run (tests);
}

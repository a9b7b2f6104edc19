/* SPDX-License-Identifier: MIT */

/* One army against another, unit by unit. */

#include "core/odds/matchup.h"
#include "core/odds/odds-words.h"
#include "tests/support/house-rules.h"

static void
an_enemy_with_no_answer_is_named (void **state)
{
  g_autoptr (LegioRoster) ours = legio_test_roster (NULL);
  g_autoptr (LegioRoster) theirs = legio_test_roster (NULL);
  g_autoptr (LegioMatchup) matchup = NULL;
  g_autoptr (LegioMatchup) mirror = NULL;
  g_autofree char *text = NULL;
  LegioRatedFoe nearest;

  legio_set_text (&legio_test_add (ours, 1, "HI*Pi")->name, "Hastati");
  legio_set_text (&legio_test_add (theirs, 1, "HI*PK")->name, "Phalanx");
  legio_test_add (theirs, 1, "LI*B");
  matchup = legio_matchup_new (ours, theirs, NULL, NULL);
  mirror = legio_matchup_new (ours, ours, NULL, NULL);
  text = legio_matchup_describe_unanswered (matchup);
  assert_string_equal (text,
                       "No answer to Phalanx in melee. The nearest is Hastati (20% at best).");
  assert_int_equal (legio_matchup_find_answer (mirror, 0, &nearest), LEGIO_ANSWERED);
}

static void
namesakes_are_told_apart (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioLineup) lineup = NULL;

  legio_set_text (&legio_test_add (roster, 1, "HI*Pi")->name, "Guards");
  legio_set_text (&legio_test_add (roster, 1, "HI*PK")->name, "Guards");
  legio_set_text (&legio_test_add (roster, 1, "LI*B")->name, "Scouts");
  lineup = legio_lineup_new (roster, NULL);

  assert_contains (legio_lineup_kind (lineup, 0)->name, "Guards · HI*Pi");
  assert_contains (legio_lineup_kind (lineup, 1)->name, "Guards · HI*PK");
  assert_string_equal (legio_lineup_kind (lineup, 2)->name, "Scouts");
}

/* The figure is that of the reference duel of pikes and pila. A General cannot be fought. */
static void
an_average_counts_each_unit_that_can_be_fought (void **state)
{
  g_autoptr (LegioRoster) theirs = legio_test_roster (NULL);
  g_autoptr (LegioUnit) pikes = legio_test_unit ("HI*PK,Sh");
  g_autoptr (LegioLineup) lineup = NULL;
  double chance;

  legio_test_add (theirs, 3, "HI*Pi,Sh");
  legio_test_add (theirs, 1, "General");
  lineup = legio_lineup_new (theirs, NULL);

  assert_true (legio_lineup_average (lineup, &(LegioUnitState){ pikes }, &chance, NULL));
  assert_near (chance, 0.691922, 5e-7);
}

#define CAVALRY_HITS "all=\"mounted\" value=\"6\""

static LegioRoster *
house_roster (const char *from, const char *to)
{
  legio_test_house_rules (LEGIO_DEFAULT_RULES, from, to);
  return legio_test_small_roster (LEGIO_TEST_HOUSE, "HC*LS,Sh", "HI*PK,Sh");
}

static void
no_summary_passes_over_a_failure (void **state)
{
  g_autoptr (LegioRoster) roster = house_roster (CAVALRY_HITS, "all=\"mounted\" value=\"50\"");
  g_autoptr (LegioMatchup) matchup = legio_matchup_new (roster, roster, NULL, NULL);
  g_autofree char *failures = legio_matchup_describe_failures (matchup);
  g_autofree char *unanswered = legio_matchup_describe_unanswered (matchup);
  g_autofree char *cell = legio_matchup_describe_cell (matchup, LEGIO_DEFENDING, 1, 0);
  g_autofree char *no_shot = legio_matchup_describe_cell (matchup, LEGIO_SHOOTING, 1, 0);
  g_autofree char *guards = legio_matchup_describe_extremes (matchup, LEGIO_ATTACKING, 0);
  g_autofree char *pikes = legio_matchup_describe_extremes (matchup, LEGIO_ATTACKING, 1);
  const LegioLineup *foes = matchup->armies[LEGIO_THEIRS];
  g_autoptr (GError) error = NULL;
  double chance;

  assert_contains (failures, "“Hits” for Heavy Cavalry is 50, but the odds take at most 40.");
  assert_string_equal (
      unanswered, "Whether the army has an answer to Guards in melee could not be worked out.");
  assert_string_equal (cell, "!");
  assert_string_equal (no_shot, "–");
  assert_string_equal (guards, "Could not be worked out");
  assert_contains (pikes, "Not worked out against Guards. Of the rest: Best");
  assert_false (legio_lineup_average (foes, &legio_lineup_kind (foes, 1)->state, &chance, &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE, "at most 40");
}

static void
no_figure_is_cut_to_fit (void **state)
{
  static const char *const edits[][3] = {
    { CAVALRY_HITS, "all=\"mounted\" value=\"2.5\"", "is 2.5, but must be a whole number" },
    { CAVALRY_HITS, "all=\"mounted\" value=\"1\"", "more stands (2) than hits (1)" },
    { "none=\"commander\" value=\"2\"", "value=\"0\"", "is 0, but must be at least 1" },
    { "each=\"weapon\" min=\"5\"", "each=\"weapon\" min=\"99.5\"", "is 99.5, but must be a whole" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      g_autoptr (LegioRoster) roster = house_roster (edits[i][0], edits[i][1]);
      g_autoptr (LegioMatchup) matchup = legio_matchup_new (roster, roster, NULL, NULL);
      g_autofree char *failures = legio_matchup_describe_failures (matchup);

      assert_contains (failures, edits[i][2]);
    }
}

static void
an_unknown_unit_is_a_failure_and_a_general_is_not (void **state)
{
  g_autoptr (LegioRoster) ours = legio_test_roster ("later-carthage");
  g_autoptr (LegioRoster) theirs = legio_roster_copy (ours);
  g_autoptr (LegioMatchup) sound = legio_matchup_new (ours, ours, NULL, NULL);
  g_autoptr (LegioMatchup) faulty = NULL;
  g_autofree char *unanswered = NULL;

  legio_set_text (&legio_test_add (theirs, 1, "Dragon")->name, "Smaug");
  legio_set_text (&legio_test_add (theirs, 1, "Ogre")->name, "Grendel");
  faulty = legio_matchup_new (ours, theirs, NULL, NULL);
  unanswered = legio_matchup_describe_unanswered (faulty);
  assert_int_equal (sound->failures->len, 0);
  assert_int_equal (faulty->failures->len, 2);
  assert_contains (unanswered, "an answer to Smaug, Grendel in melee could not be worked out");
}

static void
the_commands_exit_with_1_on_a_failure (void **state)
{
  g_autoptr (LegioRoster) roster G_GNUC_UNUSED =
      house_roster (CAVALRY_HITS, "all=\"mounted\" value=\"50\"");
  g_autoptr (LegioTestRun) text =
      legio_test_cli ("matchup", "--rules", LEGIO_TEST_HOUSE_FILE, "palmyra", "palmyra");
  g_autoptr (LegioTestRun) sheet = legio_test_cli ("matchup", "--rules", LEGIO_TEST_HOUSE_FILE,
                                                   "palmyra", "palmyra", "-o", "sheet.html");
  g_autoptr (LegioTestRun) odds =
      legio_test_cli ("odds", "--rules", LEGIO_TEST_HOUSE_FILE, "HC*LS,Sh", "HI*PK,Sh");
  g_autofree char *html = legio_test_read ("sheet.html");

  assert_contains (text->out, "at most 40");
  assert_contains (sheet->err, "at most 40");
  assert_contains (html, "at most 40");
  assert_contains (odds->err, "at most 40");
  assert_int_equal (text->status, 1);
  assert_int_equal (sheet->status, 1);
  assert_int_equal (odds->status, 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_enemy_with_no_answer_is_named),
    cmocka_unit_test (namesakes_are_told_apart),
    cmocka_unit_test (an_average_counts_each_unit_that_can_be_fought),
    cmocka_unit_test (no_summary_passes_over_a_failure),
    cmocka_unit_test (no_figure_is_cut_to_fit),
    cmocka_unit_test (an_unknown_unit_is_a_failure_and_a_general_is_not),
    cmocka_unit_test (the_commands_exit_with_1_on_a_failure),
  };

  return legio_test_run (tests);
}

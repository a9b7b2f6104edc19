/* SPDX-License-Identifier: MIT */

/* playtest and worth. */

#include "tests/support/house-rules.h"

enum { BATTLES = 2, WON, DRAWN, LOST, SCORE };

/* The fields of the one record. */
static GStrv
playtest (const char *seed, const char *battles, const char *jobs)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("playtest", "ours.txt", "theirs.txt", "--seed", seed, "--battles", battles,
                      "--jobs", jobs, "--tsv");
  g_auto (GStrv) lines = g_strsplit (run->out, "\n", -1);

  assert_int_equal (run->status, 0);
  assert_int_equal (g_strv_length (lines), 3);
  assert_string_equal (lines[0], "roster\topponent\tbattles\twon\tdrawn\tlost\tscore\tlow\thigh");
  return g_strsplit (lines[1], "\t", -1);
}

static double
number (GStrv fields, guint column)
{
  return g_ascii_strtod (fields[column], NULL);
}

static void
adjoining_seeds_add_up_whatever_the_jobs (void **state)
{
  g_auto (GStrv) first = NULL;
  g_auto (GStrv) second = NULL;
  g_auto (GStrv) both = NULL;

  legio_test_write ("ours.txt", "3 HI*LS\n2 MI*B\n1 General\n");
  legio_test_write ("theirs.txt", "2 HC*J\n3 MI*SS\n1 General\n");
  first = playtest ("10", "5", "1");
  second = playtest ("15", "7", "1");
  both = playtest ("10", "12", "3");
  for (guint column = BATTLES; column <= LOST; column++)
    assert_near (number (first, column) + number (second, column), number (both, column), 0);
  assert_near (number (both, BATTLES), 12, 0);
  assert_near (number (both, SCORE), (number (both, WON) + number (both, DRAWN) / 2) / 12, 1e-6);
}

static void
write_small_armies (void)
{
  legio_test_write ("ours.txt", "2 HI*LS\n1 MI*B\n");
  legio_test_write ("theirs.txt", "3 MI*SS\n");
}

static void
summing_up_changes_no_count_and_adds_a_total (void **state)
{
  g_autoptr (LegioTestRun) plain = NULL;
  g_autoptr (LegioTestRun) summed = NULL;

  write_small_armies ();
  plain =
      legio_test_cli ("playtest", "ours.txt", "theirs.txt", "ours.txt", "--battles", "3", "--tsv");
  summed = legio_test_cli ("playtest", "ours.txt", "theirs.txt", "missing.xml", "ours.txt",
                           "--battles", "3", "--tsv", "--by", "opponent");
  assert_int_equal (plain->status, 0);
  assert_int_equal (summed->status, 2);
  assert_contains (summed->out, plain->out);
  assert_contains (summed->out, "\nours.txt\t\t6\t");
}

static void
results_go_by_terrain_and_row_and_compare (void **state)
{
  static const char *const cases[][3] = {
    { "--by", "terrain", "terrain\tbattles\twon\tdrawn\tlost\tscore\tlow\thigh\nours.txt\t" },
    { "--by", "row", "lost\nours.txt\tHeavy Infantry\tHI*LS,Sh\t2\t28\t" },
    { "--compare", "ours.txt", "\thigh\tother\tdifference\tdifference_low\tdifference_high\n" },
    /* Two pairs that agree give 0 ± 1.96 × √(2/4 / 4). */
    { "--compare", "ours.txt", "\t0.000000\t-0.692952\t0.692952\n" },
  };
  g_autoptr (LegioTestRun) wrong = legio_test_cli ("playtest", "palmyra", "palmyra", "--by", "x");

  write_small_armies ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioTestRun) run =
          legio_test_cli ("playtest", "ours.txt", "theirs.txt", "--battles", "2", "--tsv",
                          cases[i][0], cases[i][1]);

      assert_int_equal (run->status, 0);
      assert_contains (run->out, cases[i][2]);
    }
  assert_int_equal (wrong->status, 2);
  assert_contains (wrong->err, "opponent, terrain or row");
}

static void
results_are_written_in_each_format (void **state)
{
  static const char *const cases[][2] = {
    { "out.html", ">2 × Heavy Infantry<" },
    { "out.txt", "  2 × Heavy Infantry (" },
    { "out.csv", "\r\n\"Heavy Infantry\",\"HI*LS,Sh\",2,28," },
  };
  g_autoptr (LegioTestRun) wrong = NULL;

  write_small_armies ();
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioTestRun) run = legio_test_cli ("playtest", "ours.txt", "theirs.txt",
                                                     "--battles", "1", "-o", cases[i][0]);
      g_autofree char *written = legio_test_read (cases[i][0]);

      assert_int_equal (run->status, 0);
      assert_contains (written, cases[i][1]);
      assert_contains (written, "As the computer plays");
    }

  /* It would never end, if the battles came first. */
  wrong = legio_test_cli ("playtest", "palmyra", "palmyra", "--battles", "10000000", "-o", "a.ros");
  assert_int_equal (wrong->status, 2);
  assert_contains (wrong->err, "cannot write");
}

static void
one_bad_opponent_stops_no_other (void **state)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("playtest", "palmyra", "missing.xml", "palmyra", "--battles", "1", "--player",
                      "hold", "--opponent-player", "rush");

  assert_int_equal (run->status, 2);
  assert_contains (run->err, "missing.xml");
  assert_contains (run->out, "as the computer plays (hold against rush)");
  assert_contains (run->out, "no clear difference");
}

static void
an_army_with_no_name_goes_by_its_file (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("ours.txt", "2 HI*LS\n");
  legio_test_write ("theirs.txt", "2 MI*SS\n");
  legio_test_write ("alone.txt", "1 General\n");
  run = legio_test_cli ("playtest", "ours.txt", "theirs.txt", "alone.txt", "--battles", "1",
                        "--player", "steady");
  assert_int_equal (run->status, 2);
  assert_contains (run->out, "ours.txt (28 points), as the computer plays:");
  assert_contains (run->out, "Against theirs.txt (15 points):");
  assert_contains (run->err, "ours.txt against alone.txt: ");
  assert_contains (run->err, "“alone.txt” needs a unit that fights");
}

static void
versions_of_one_name_go_by_their_files_too (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster (LEGIO_DEFAULT_RULES, "HI*LS", "MI*B");
  g_autoptr (LegioTestRun) run = NULL;

  legio_set_text (&roster->name, "Ours");
  legio_test_save_roster (roster, "new.xml");
  legio_test_save_roster (roster, "old.xml");
  run = legio_test_cli ("playtest", "new.xml", "new.xml", "--compare", "old.xml", "--battles", "1");
  assert_contains (run->out, "(old.xml)”");
}

static void
an_empty_army_is_blamed_itself (void **state)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (legio_test_rules ());
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_save_roster (roster, "empty.xml");
  run = legio_test_cli ("playtest", "empty.xml", "palmyra");
  assert_int_equal (run->status, 2);
  assert_string_equal (run->out, "");
  assert_contains (run->err, "empty.xml: “empty.xml” has no units");
}

static void
rules_with_no_game_are_refused_before_any_opponent (void **state)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("playtest", "indian", "palmyra", "--rules", "simple-2d6");

  assert_int_equal (run->status, 2);
  assert_string_equal (run->out, "");
  assert_contains (run->err, "indian: Legio cannot play");
}

static void
what_house_rules_lack_is_said_once (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_auto (GStrv) parts = NULL;

  legio_test_house_rules ("legio-quaternarius", "id=\"trample\"", "id=\"stampede\"");
  legio_test_write ("ours.txt", "2 HI*LS\n");
  run = legio_test_cli ("playtest", "ours.txt", "ours.txt", "ours.txt", "--battles", "1", "--rules",
                        LEGIO_TEST_HOUSE_FILE);
  parts = g_strsplit (run->err, "lacks for a game", -1);
  assert_int_equal (run->status, 0);
  assert_int_equal (g_strv_length (parts), 2);
}

static void
worth_says_no_to_a_troop_with_no_proper_price (void **state)
{
  static const char *const cases[][2] = { { "-3", "below 0" }, { "1000000", "no price" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *row = g_strdup_printf ("all=\"SHC\" value=\"%s\"", cases[i][0]);
      g_autoptr (LegioTestRun) run = NULL;

      legio_test_house_rules ("legio-quaternarius", "all=\"SHC\" value=\"21\"", row);
      run = legio_test_cli ("worth", "SHC*LS*Elite", "--battles", "1", "--rules",
                            LEGIO_TEST_HOUSE_FILE);
      assert_int_equal (run->status, 1);
      assert_contains (run->err, cases[i][1]);
    }
}

static void
worth_prices_each_code_that_it_can (void **state)
{
  g_autoptr (LegioTestRun) run =
      legio_test_cli ("worth", "LI*PK", "General", "hi*pk", "--battles", "2", "--tsv");
  g_autoptr (LegioTestRun) other = legio_test_cli ("worth", "Inf*Spear", "--rules", "simple-2d6");

  assert_int_equal (run->status, 1);
  assert_contains (run->err, "carry pikes");
  assert_contains (run->err, "General");
  assert_contains (
      run->out,
      "code\tpoints\tbattles\tscore\tlow\thigh\tverdict\teven_low\teven_high\nHI*PK,Sh\t15\t2\t");

  /* Four battles can show nothing. */
  assert_contains (run->out, "\tfair\t\t\n");
  assert_int_equal (other->status, 2);
  assert_contains (other->err, "cannot play");
}

static void
worth_names_a_list_that_house_rules_cannot_read (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  /* Only India has a special rule in that table. */
  legio_test_house_rules ("legio-quaternarius", "\"disorder\"", "\"muddle\"");
  run = legio_test_cli ("worth", "HI*LS", "--battles", "1", "--rules", LEGIO_TEST_HOUSE_FILE);
  assert_int_equal (run->status, 0);
  assert_contains (
      run->err,
      "A standard list cannot be read under these rules, and is left out: Mauryan India.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (adjoining_seeds_add_up_whatever_the_jobs),
    cmocka_unit_test (summing_up_changes_no_count_and_adds_a_total),
    cmocka_unit_test (results_go_by_terrain_and_row_and_compare),
    cmocka_unit_test (results_are_written_in_each_format),
    cmocka_unit_test (one_bad_opponent_stops_no_other),
    cmocka_unit_test (an_army_with_no_name_goes_by_its_file),
    cmocka_unit_test (versions_of_one_name_go_by_their_files_too),
    cmocka_unit_test (an_empty_army_is_blamed_itself),
    cmocka_unit_test (rules_with_no_game_are_refused_before_any_opponent),
    cmocka_unit_test (what_house_rules_lack_is_said_once),
    cmocka_unit_test (worth_says_no_to_a_troop_with_no_proper_price),
    cmocka_unit_test (worth_prices_each_code_that_it_can),
    cmocka_unit_test (worth_names_a_list_that_house_rules_cannot_read),
  };

  return legio_test_run (tests);
}

/* SPDX-License-Identifier: MIT */

/* By the rules, a unit of heavy infantry is 8 figures on 2 bases, of elephants 2 on 2, and of heavy
 * chariots 1 on 1. */

#include "tests/support/support.h"

#define PIKES(count, more)                                                                         \
  "<unit name='Pikes' count='" count "' type='HI'><option id='PK'/>" more "</unit>"

static void
write_rosters (void)
{
  legio_test_write ("mine.xml", "<roster format='1' name='Mine' limit='none'>" PIKES (
                                    "2", "") "<unit type='General'/></roster>");
  legio_test_write ("a.xml", "<roster format='1' name='A'><unit type='General'/>" PIKES ("2", "")
                                 PIKES ("1", "<option id='Elite'/>") "<unit type='HCh'/></roster>");
  legio_test_write ("b.xml", "<roster format='1' name='B'><unit count='2' type='El'/>" PIKES (
                                 "5", "") "</roster>");
}

#define shop(...)                                                                                  \
  legio_test_cli ("convert", __VA_ARGS__, "--layout", "shopping", "--collection", "mine.xml")

static void
one_roster_needs_what_the_collection_lacks (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autoptr (LegioTestRun) text = NULL;

  write_rosters ();
  run = shop ("a.xml", "out.pdf");
  assert_int_equal (run->status, 0);
  text = legio_test_program ("pdftotext", "-layout", "out.pdf", "-");
  assert_contains (text->out, "Shopping List: A");
  assert_contains (text->out, "2 units (9 figures, 3 bases)");
  assert_lacks (text->out, "General");
}

static void
several_need_the_most_that_any_does (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *text = NULL;

  write_rosters ();
  run = shop ("a.xml", "b.xml", "a.xml", "out.txt");
  assert_int_equal (run->status, 0);
  text = legio_test_read ("out.txt");
  assert_contains (text, "Pikes: short of 3 units (24 figures, 6 bases)");
  assert_contains (text, "To paint or buy: 6 units (29 figures, 11 bases)");
}

static void
unknown_figures_are_not_taken_for_none (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autoptr (LegioTestRun) check = NULL;
  g_autofree char *text = NULL;

  write_rosters ();
  legio_test_write ("c.xml", "<roster format='1'><unit type='Dragon'/><unit type='El'/></roster>");
  run = shop ("c.xml", "out.txt");
  assert_int_not_equal (run->status, 2);
  text = legio_test_read ("out.txt");
  assert_contains (text, "Dragon: short of 1 unit (figures not known, bases not known)");
  assert_contains (text, "2 units (at least 2 figures, at least 2 bases)");
  check = legio_test_cli ("check", "c.xml", "--collection", "mine.xml");
  assert_contains (check->out, "2 units (at least 2 figures)");
}

static void
a_roster_that_is_left_out_is_named (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;
  g_autofree char *text = NULL;

  write_rosters ();
  legio_test_write ("other.xml", "<roster format='1' rules='simple-2d6'/>");
  run = shop ("gone.xml", "other.xml", "a.xml", "out.txt");
  assert_int_equal (run->status, 2);
  text = legio_test_read ("out.txt");
  assert_contains (text, "“gone.xml” is left out.");
  assert_contains (text, "“other.xml” is left out.");
  assert_contains (text, "2 units (9 figures, 3 bases)");
}

static void
wrong_calls_write_nothing (void **state)
{
  g_autoptr (LegioTestRun) no_output = NULL;
  g_autoptr (LegioTestRun) no_collection = NULL;
  g_autoptr (LegioTestRun) no_layout = NULL;
  g_autofree char *roster = NULL;

  write_rosters ();
  no_output = shop ("a.xml", "b.xml");
  no_collection = legio_test_cli ("convert", "a.xml", "out.pdf", "--layout", "shopping");
  no_layout = legio_test_cli ("convert", "a.xml", "b.xml", "out.pdf");
  assert_int_equal (no_output->status, 2);
  assert_contains (no_collection->err, "--collection");
  assert_contains (no_layout->err, "one argument too many");
  roster = legio_test_read ("b.xml");
  assert_contains (roster, "name='B'");
  assert_false (g_file_test ("out.pdf", G_FILE_TEST_EXISTS));
}

static void
a_shopping_list_carries_no_rules (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  write_rosters ();
  run = shop ("a.xml", "b.xml", "out.txt", "--carry");
  assert_int_equal (run->status, 2);
  assert_contains (run->err, "Leave --carry out");
  assert_false (g_file_test ("out.txt", G_FILE_TEST_EXISTS));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (one_roster_needs_what_the_collection_lacks),
    cmocka_unit_test (several_need_the_most_that_any_does),
    cmocka_unit_test (unknown_figures_are_not_taken_for_none),
    cmocka_unit_test (a_roster_that_is_left_out_is_named),
    cmocka_unit_test (wrong_calls_write_nothing),
    cmocka_unit_test (a_shopping_list_carries_no_rules),
  };

  return legio_test_run (tests);
}

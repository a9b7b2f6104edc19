/* SPDX-License-Identifier: MIT */

/* Files that pass between a German player and an English one. */

#include "tests/support/german.h"

static void
run_in (gboolean german, const char *command, const char *first, const char *second,
        const char *third)
{
  g_autoptr (LegioTestRun) run = german ? legio_test_cli_in_german (command, first, second, third)
                                        : legio_test_cli (command, first, second, third);

  assert_string_equal (run->err, "");
  assert_int_equal (run->status, 0);
}

#define convert(german, in, out) run_in (german, "convert", in, out, NULL)

static void
assert_comes_back (const char *path)
{
  static const char *const exports[] = { "x.txt", "x.md", "x.bbcode", "x.csv" };
  g_autofree char *expected = NULL;

  convert (FALSE, path, "before.xml");
  expected = legio_test_read ("before.xml");
  for (gsize i = 0; i < G_N_ELEMENTS (exports); i++)
    for (int ways = 1; ways < 4; ways++)
      {
        g_autofree char *after = NULL;

        convert (ways / 2, path, exports[i]);
        convert (ways % 2, exports[i], "after.xml");
        after = legio_test_read ("after.xml");
        assert_string_equal (after, expected);
      }
}

static void
exports_come_back_in_either_language (void **state)
{
  legio_test_write ("a.xml", "<roster format='1' name='Räuber' rules='legio-quaternarius' "
                             "list='successors/seleucid' limit='20.5' tolerance='1.5'>"
                             "<notes>Für Sonntag</notes>"
                             "<unit count='3' name='Skorpione' type='ENG'/></roster>");
  legio_test_write ("b.xml", "<roster format='1' name='Alles' rules='simple-2d6'>"
                             "<unit count='1' name='Ich' type='General'/></roster>");
  assert_comes_back ("a.xml");
  assert_comes_back ("b.xml");
}

static void
an_english_army_keeps_its_entries_in_german (void **state)
{
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  run_in (FALSE, "new", "later-carthage", "-o", "a.xml");
  convert (FALSE, "a.xml", "a.txt");
  convert (TRUE, "a.txt", "b.xml");
  before = legio_test_read ("a.xml");
  after = legio_test_read ("b.xml");
  assert_contains (after, "entry=");
  assert_string_equal (after, before);
}

static void
typed_lists_take_either_language (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.txt", "Seleucid Successors (100 Punkte)\n"
                             "2 Einheiten Hypaspisten\n"
                             "1 Successor Light Cavalry\n"
                             "2x Garde: Schwere Infanterie*Pike und Schild - 15 Pkt.\n"
                             "1 Archers LI*bow 2,5 pts\n"
                             "Zwischensumme: 69,5\n"
                             "Insgesamt 69,5 Punkte\n");
  convert (TRUE, "a.txt", "a.xml");
  run = legio_test_cli_in_german ("check", "--tsv", "a.txt");
  assert_contains (run->out, "\t69.5\t100\t6\n");
}

static void
notes_follow_a_german_total (void **state)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.txt", "1 General\nSumme: 25\nWürfel mitbringen\n");
  run = legio_test_cli_in_german ("show", "a.txt");
  assert_contains (run->out, "Würfel mitbringen");
  assert_string_equal (run->err, "");
}

static void
a_list_answers_to_both_names (void **state)
{
  run_in (TRUE, "new", "Seleukiden", "-o", "a.xml");
  run_in (TRUE, "new", "Seleucid Successors", "-o", "a.xml");
}

static void
house_rules_are_saved_alike (void **state)
{
  g_autofree char *english = NULL;
  g_autofree char *german = NULL;

  legio_test_write_house_rules ("club.xml",
                                (const char *[]){ "name=\"bow\"", "name=\"Flitzebogen\"", NULL });
  convert (FALSE, "club.xml", "en.xml");
  convert (TRUE, "club.xml", "de.xml");
  english = legio_test_read ("en.xml");
  german = legio_test_read ("de.xml");
  assert_contains (german, "Flitzebogen");
  assert_string_equal (german, english);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (exports_come_back_in_either_language),
    cmocka_unit_test (an_english_army_keeps_its_entries_in_german),
    cmocka_unit_test (typed_lists_take_either_language),
    cmocka_unit_test (notes_follow_a_german_total),
    cmocka_unit_test (a_list_answers_to_both_names),
    cmocka_unit_test (house_rules_are_saved_alike),
  };

  return legio_test_run (tests);
}

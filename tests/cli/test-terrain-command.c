/* SPDX-License-Identifier: MIT */

/* Rolling battles on the command line, and showing and converting them. */

#include "tests/support/support.h"

static void
the_command_line_rolls_shows_and_converts (void **state)
{
  g_autofree char *schema = legio_test_source_path ("data/schemas/battle.xsd");
  g_autoptr (LegioTestRun) many = legio_test_cli ("terrain", "--type", "desert", "--grid", "hex",
                                                  "--seed", "9", "--count", "2", "-o", "out");
  g_autoptr (LegioTestRun) valid =
      legio_test_program ("xmllint", "--noout", "--schema", schema, "out/10.battle.xml");
  g_autoptr (LegioTestRun) picture = legio_test_cli ("convert", "out/9.battle.xml", "out/map.png");
  g_autoptr (LegioTestRun) wrong = legio_test_cli ("terrain", "--type", "moon", "-o", "a.xml");
  g_autoptr (LegioTestRun) shown = NULL;
  g_autofree char *files = legio_test_list_folder ("out");

  assert_int_equal (many->status + valid->status + picture->status, 0);
  assert_string_equal (files, "10.battle.xml 9.battle.xml map.png");
  assert_int_equal (wrong->status, 2);
  assert_contains (wrong->err, "open, hills, desert, marsh, town, woods");

  legio_test_write (
      "a.xml", "<battle format='1' terrain='open' seed='1' grid='square' columns='24' rows='16'>"
               "<section column='0' row='0' columns='12' rows='8'>"
               "<piece kind='woods'><cell column='1' row='0'/><cell column='2' row='0'/></piece>"
               "</section></battle>");
  shown = legio_test_cli ("show", "a.xml");
  assert_contains (shown->out, "\n    A B C D E");
  assert_contains (shown->out, "\n 1  . W W . .");
}

static void
seeds_end_at_32_bits (void **state)
{
  g_autoptr (LegioTestRun) last =
      legio_test_cli ("terrain", "--seed", "4294967294", "--count", "2", "-o", "a");
  g_autoptr (LegioTestRun) past =
      legio_test_cli ("terrain", "--seed", "4294967295", "--count", "2", "-o", "b");
  g_autofree char *files = legio_test_list_folder ("a");

  assert_int_equal (last->status, 0);
  assert_string_equal (files, "4294967294.battle.xml 4294967295.battle.xml");
  assert_int_equal (past->status, 2);
  assert_contains (past->err, "past 4294967295");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_command_line_rolls_shows_and_converts),
    cmocka_unit_test (seeds_end_at_32_bits),
  };

  return legio_test_run (tests);
}

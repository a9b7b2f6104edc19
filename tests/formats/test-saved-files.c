/* SPDX-License-Identifier: MIT */

/* What one release saved, every later one opens whole. So the files in saved/ are never edited: a
 * new version of a format gets a new file beside them. */

#include "test-battles.h"
#include "test-support.h"

static char *
read_saved (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests", "formats", "saved", name, NULL);
  g_autofree char *path = legio_test_source_path (relative);

  return legio_test_read (path);
}

static void
assert_is_hannibal (const LegioRoster *roster)
{
  const LegioRow *numidians = legio_roster_row (roster, 0);

  assert_string_equal (roster->name, "Hannibal & Ἑταῖροι");
  assert_string_equal (roster->notes, "Hold the centre.\nTurn the flanks.");
  assert_string_equal (roster->list_id, "later-carthage");
  assert_points (roster->limit, "200");
  assert_points (roster->tolerance, "2.5");
  assert_int_equal (roster->rows->len, 3);
  assert_points (legio_roster_points (roster), "69");
  assert_true (numidians->locked);
  assert_string_equal (numidians->notes, "Lent by Syphax");
}

static void
a_roster_of_format_1 (void **state)
{
  g_autofree char *saved = read_saved ("roster-1.xml");
  g_autoptr (LegioRoster) roster = legio_test_roster_from_text (saved, NULL);
  g_autofree char *again = legio_test_roster_to_text (roster);

  assert_is_hannibal (roster);
  assert_string_equal (again, saved);
}

static void
a_battle_of_format_1 (void **state)
{
  g_autofree char *saved = read_saved ("battle-1.xml");
  g_autoptr (LegioBattle) battle = legio_test_battle_from_text (saved, NULL);
  g_autofree char *again = legio_test_battle_to_text (battle);

  assert_int_equal (battle->pieces->len, 15);
  assert_is_hannibal (battle->forces[LEGIO_EDGE_SOUTH].roster);
  assert_string_equal (again, saved);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_roster_of_format_1),
    cmocka_unit_test (a_battle_of_format_1),
  };

  return legio_test_run (tests);
}

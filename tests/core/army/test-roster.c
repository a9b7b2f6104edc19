/* SPDX-License-Identifier: MIT */

#include "core/rules/shorthand.h"
#include "tests/support/support.h"

static void
editing_a_duplicate_leaves_the_original_alone (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (LegioUnit) elephants = legio_test_unit ("El");
  g_autofree char *code = NULL;
  LegioRow *copy;

  legio_roster_duplicate_row (roster, 0);
  copy = legio_roster_edit_row (roster, 1);
  copy->count = 9;
  legio_set_text (&copy->name, "Changed");
  legio_row_set_unit (copy, elephants);

  code = legio_shorthand_write (legio_roster_row (roster, 0)->unit);
  assert_string_equal (code, "HC*J,Sh");
  assert_string_equal (legio_roster_row (roster, 0)->name, "Liby-Phoenician Cavalry");
  assert_int_equal (legio_roster_row (roster, 0)->count, 2);
  assert_int_not_equal (legio_roster_row (roster, 0)->key, copy->key);
}

static void
a_new_roster_holds_nothing_of_the_last (void **state)
{
  g_autoptr (LegioRoster) last = legio_test_roster ("later-carthage");
  g_autoptr (LegioRoster) again = NULL;
  g_autoptr (LegioRoster) blank = NULL;

  legio_roster_edit_row (last, 0)->count = 50;
  legio_set_text (&last->notes, "Old notes");
  last->limit = LEGIO_POINT;
  again = legio_test_roster ("later-carthage");
  blank = legio_test_roster (NULL);

  assert_points (legio_roster_points (again), "281");
  assert_int_equal (blank->rows->len, 0);
  assert_null (blank->army);
  assert_string_equal (blank->notes, "");
  assert_points (blank->limit, "275");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (editing_a_duplicate_leaves_the_original_alone),
    cmocka_unit_test (a_new_roster_holds_nothing_of_the_last),
  };

  return legio_test_run (tests);
}

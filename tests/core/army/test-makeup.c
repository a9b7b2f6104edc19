/* SPDX-License-Identifier: MIT */

/* An army's units, hits and shares of the points. */

#include "core/army/makeup.h"
#include "tests/support/support.h"

/* Heavy infantry cost 14 and take 8 hits, and an engine costs 12.5 and takes 2. */
static void
hits_are_summed_and_shares_rounded (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autofree char *text = NULL;

  legio_test_add (roster, 3, "HI*LS");
  legio_test_add (roster, 1, "ENG");
  text = legio_roster_describe_strength (roster);

  assert_contains (text, "4 units · 26 hits · Foot 77% · ");
  assert_true (g_str_has_suffix (text, " 23%"));
}

static void
hits_that_are_not_all_known_are_a_minimum (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autofree char *text = NULL;

  legio_test_add (roster, 3, "HI*LS");
  legio_test_add (roster, 1, "Dragon*Fire");
  text = legio_roster_describe_strength (roster);
  assert_contains (text, "4 units · at least 24 hits");
}

static void
strips_are_not_repeated_as_hits (void **state)
{
  g_autoptr (LegioRoster) roster =
      legio_test_small_roster ("irregular-ancients", "Battle*Reg,B", "El");
  g_autofree char *text = legio_roster_describe_strength (roster);

  assert_contains (text, "3 units");
  assert_lacks (text, "hits");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (hits_are_summed_and_shares_rounded),
    cmocka_unit_test (hits_that_are_not_all_known_are_a_minimum),
    cmocka_unit_test (strips_are_not_repeated_as_hits),
  };

  return legio_test_run (tests);
}

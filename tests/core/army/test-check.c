/* SPDX-License-Identifier: MIT */

#include "core/army/check.h"
#include "tests/support/house-rules.h"

#define NO_PROBLEM (-1)

static void
assert_verdict (const LegioRoster *roster, gboolean legal, int kind)
{
  g_autoptr (LegioVerdict) verdict =
      legio_check (roster, legio_catalog_get_lists (legio_test_catalog (), roster->rules));

  assert_int_equal (verdict->legal, legal);
  assert_int_equal (verdict->problems->len, kind != NO_PROBLEM);
  if (kind != NO_PROBLEM)
    assert_int_equal (((LegioProblem *) verdict->problems->pdata[0])->kind, kind);
}

/* 267 points, and then one more unit. */
static LegioRoster *
roster_ending_with (const char *code)
{
  LegioRoster *roster = legio_test_roster (NULL);

  legio_test_add (roster, 1, "General");
  legio_test_add (roster, 17, "HI*LS,Sh");
  legio_test_add (roster, 1, "LI*J,Sh");
  legio_test_add (roster, 1, code);
  return roster;
}

static void
half_a_point_decides (void **state)
{
  g_autoptr (LegioRoster) under = roster_ending_with ("MI*SS,Sh");
  g_autoptr (LegioRoster) exact = roster_ending_with ("MI*LS,Sh");
  g_autoptr (LegioRoster) over = roster_ending_with ("MI*PK,Sh");

  assert_points (legio_roster_points (under), "274.5");
  assert_verdict (under, TRUE, NO_PROBLEM);
  assert_points (legio_roster_points (exact), "275");
  assert_verdict (exact, TRUE, NO_PROBLEM);
  assert_points (legio_roster_points (over), "275.5");
  assert_verdict (over, FALSE, LEGIO_PROBLEM_OVER_LIMIT);
}

static void
an_upgrade_is_paid_for_each_unit (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);

  legio_test_add (roster, 4, "HI*LS,Sh*Elite");
  assert_points (legio_roster_points (roster), "64");
}

static void
a_warning_clears_when_the_limit_is_raised (void **state)
{
  g_autoptr (LegioRoster) roster = roster_ending_with ("MI*PK,Sh");

  roster->tolerance = LEGIO_POINT / 2;
  assert_verdict (roster, TRUE, LEGIO_PROBLEM_WITHIN_TOLERANCE);
  roster->limit = 276 * LEGIO_POINT;
  assert_verdict (roster, TRUE, NO_PROBLEM);
}

static void
a_published_army_is_excused_until_it_changes (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (LegioVerdict) strict = legio_check (roster, NULL);

  assert_false (strict->legal);
  assert_verdict (roster, TRUE, LEGIO_PROBLEM_AS_PUBLISHED);

  legio_set_text (&legio_roster_edit_row (roster, 0)->name, "Renamed");
  legio_roster_move_row (roster, 0, 5);
  assert_verdict (roster, TRUE, LEGIO_PROBLEM_AS_PUBLISHED);

  /* One fewer of the slingers leaves it 3.5 over. */
  legio_roster_edit_row (roster, 11)->count--;
  assert_verdict (roster, FALSE, LEGIO_PROBLEM_OVER_LIMIT);
  legio_roster_edit_row (roster, 11)->count++;
  roster->limit = 276 * LEGIO_POINT;
  assert_verdict (roster, FALSE, LEGIO_PROBLEM_OVER_LIMIT);
}

static void
an_army_has_exactly_one_general (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);

  assert_verdict (roster, FALSE, LEGIO_PROBLEM_QUOTA);
  legio_test_add (roster, 1, "General");
  assert_verdict (roster, TRUE, NO_PROBLEM);
  legio_test_add (roster, 1, "General");
  assert_verdict (roster, FALSE, LEGIO_PROBLEM_QUOTA);
}

static void
a_collection_has_only_its_units_checked (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);

  roster->limit = LEGIO_NO_LIMIT;
  legio_test_add (roster, 99, "General");
  assert_verdict (roster, TRUE, NO_PROBLEM);
  legio_test_add (roster, 1, "LC*PK");
  assert_verdict (roster, FALSE, LEGIO_PROBLEM_BAD_UNIT);
}

static void
a_list_sets_quantities_and_troops (void **state)
{
  g_autoptr (LegioRoster) roster = NULL;

  legio_test_write ("list.xml", "<list format='1' id='mine' name='Mine'>"
                                "<troop id='a' name='A' count='2' min='2' max='3' code='HI*LS'/>"
                                "<troop id='g' name='G' count='1' code='General'/></list>");
  roster = legio_test_roster ("list.xml");
  assert_verdict (roster, TRUE, NO_PROBLEM);
  legio_roster_edit_row (roster, 0)->count = 1;
  assert_verdict (roster, FALSE, LEGIO_PROBLEM_QUANTITY);

  /* A row with no entry counts by its code. */
  legio_test_add (roster, 2, "HI*LS,Sh");
  assert_verdict (roster, TRUE, NO_PROBLEM);
  legio_roster_edit_row (roster, 0)->count = 2;
  assert_verdict (roster, FALSE, LEGIO_PROBLEM_QUANTITY);

  legio_roster_remove_row (roster, 2);
  legio_test_add (roster, 1, "El");
  assert_verdict (roster, TRUE, LEGIO_PROBLEM_NOT_IN_LIST);
}

static void
a_minimum_holds_without_a_maximum (void **state)
{
  g_autoptr (LegioRoster) roster = NULL;

  legio_test_write ("least.xml", "<list format='1' id='least' name='Least'>"
                                 "<troop id='a' name='A' count='2' min='2' code='HI*LS'/>"
                                 "<troop id='g' name='G' count='1' code='General'/></list>");
  roster = legio_test_roster ("least.xml");
  assert_verdict (roster, TRUE, NO_PROBLEM);

  /* The row no longer names its troop, and so counts by its code. */
  legio_roster_remove_row (roster, 0);
  legio_test_add (roster, 2, "HI*LS");
  assert_verdict (roster, TRUE, NO_PROBLEM);
  legio_roster_edit_row (roster, 1)->count = 1;
  assert_verdict (roster, FALSE, LEGIO_PROBLEM_QUANTITY);
}

static gboolean
is_excused_with (const char *from, const char *to)
{
  const LegioRules *rules = legio_test_house_rules (LEGIO_DEFAULT_RULES, from, to);
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (
      legio_catalog_find_army (legio_test_catalog (), rules, "later-carthage"));
  g_autoptr (LegioVerdict) verdict =
      legio_check (roster, legio_catalog_get_lists (legio_test_catalog (), rules));

  assert_true (verdict->points > roster->limit);
  assert_int_equal (verdict->legal, verdict->as_published);
  return verdict->as_published;
}

/* The army has slingers, and no heavy chariots. */
static void
house_rules_end_the_excuse_if_they_change_its_prices (void **state)
{
  assert_false (is_excused_with ("primary:missile\" value=\"2.5", "primary:missile\" value=\"9"));
  assert_false (is_excused_with ("primary:missile\" value=\"2.5", "primary:missile\" value=\"2"));
  assert_false (is_excused_with ("limit=\"275\"", "limit=\"200\""));
  assert_true (is_excused_with ("all=\"HCh\" value=\"15\"", "all=\"HCh\" value=\"99\""));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (half_a_point_decides),
    cmocka_unit_test (an_upgrade_is_paid_for_each_unit),
    cmocka_unit_test (a_warning_clears_when_the_limit_is_raised),
    cmocka_unit_test (a_published_army_is_excused_until_it_changes),
    cmocka_unit_test (an_army_has_exactly_one_general),
    cmocka_unit_test (a_collection_has_only_its_units_checked),
    cmocka_unit_test (a_list_sets_quantities_and_troops),
    cmocka_unit_test (a_minimum_holds_without_a_maximum),
    cmocka_unit_test (house_rules_end_the_excuse_if_they_change_its_prices),
  };

  return legio_test_run (tests);
}

/* SPDX-License-Identifier: MIT */

/* Fit under each restriction that a list can have. Spears cost 14, or 16 if Elite; horse 9; archers
 * 2.5; and the General 25. */

#include "core/army/check.h"
#include "core/army/fit/fit.h"
#include "tests/support/support.h"

enum { SPEARS, HORSE, GENERAL };

/* Four of the spears, four of the horse and the General. */
static LegioRoster *
roster_under (const char *attributes, const char *restrictions)
{
  g_autofree char *xml = g_strdup_printf (
      "<list format='2' id='mine' name='Mine' %s>"
      "<troop id='spears' name='Spears' count='4' code='HI*LS'><choice option='Elite' max='1'/>"
      "</troop><troop id='horse' name='Horse' count='4' code='LC*J'/>"
      "<troop id='general' name='General' count='1' code='General'/>%s</list>",
      attributes, restrictions);

  legio_test_write ("list.xml", xml);
  return legio_test_roster ("list.xml");
}

/* The rows' counts with spaces between, or else the reason that there is no answer. */
static char *
fit_with (const LegioRoster *roster, LegioFitOptions options)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) fitted = legio_roster_fit (roster, &options, &error);
  g_autoptr (LegioVerdict) verdict = fitted != NULL ? legio_check (fitted, NULL) : NULL;
  GString *counts;

  if (fitted == NULL)
    {
      assert_true (g_error_matches (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER));
      return g_strdup (error->message);
    }

  assert_true (verdict->legal);
  counts = g_string_new (NULL);
  LEGIO_FOREACH (const LegioRow, row, fitted->rows)
    g_string_append_printf (counts, "%s%u", counts->len > 0 ? " " : "", row->count);
  return g_string_free (counts, FALSE);
}

static void
assert_fits (const LegioRoster *roster, LegioPoints limit, const char *expected)
{
  g_autofree char *result = fit_with (roster, (LegioFitOptions){ limit * LEGIO_POINT });

  assert_string_equal (result, expected);
}

static void
assert_refused (const LegioRoster *roster, LegioPoints limit, const char *reason)
{
  g_autofree char *result = fit_with (roster, (LegioFitOptions){ limit * LEGIO_POINT });

  assert_contains (result, reason);
}

static void
a_share_is_of_the_new_limit_and_inclusive (void **state)
{
  g_autoptr (LegioRoster) roster = roster_under ("", "<quota any='horse' max-share='18'/>");

  /* Of 100, two of the horse are just allowed: 25 + 56 + 18. Of 99 they are not. */
  assert_fits (roster, 100, "4 2 1");
  assert_fits (roster, 99, "5 0 1");
}

static void
a_ratio_counts_only_whole_multiples (void **state)
{
  g_autoptr (LegioRoster) roster =
      roster_under ("", "<quota troops='horse' max='2' per='3' of='spears'/>");

  /* Five spears and three horse would be 122, but five allow only two. */
  assert_fits (roster, 122, "6 1 1");
}

static void
numbers_scale_only_if_the_list_says_so (void **state)
{
  const char *quota = "<quota troops='spears horse' max='3'/>";
  g_autoptr (LegioRoster) fixed = roster_under ("", quota);
  g_autoptr (LegioRoster) scaled = roster_under ("scales='true'", quota);

  assert_fits (fixed, 550, "3 0 1");
  assert_fits (scaled, 550, "6 0 1");
}

static void
an_upgrade_keeps_to_its_maximum_and_counts_as_its_troop (void **state)
{
  g_autoptr (LegioRoster) roster = roster_under ("", "<quota troops='spears horse' max='5'/>");

  legio_test_add (roster, 3, "HI*LS*Elite");
  assert_fits (roster, 275, "4 0 1 1");
}

static void
a_closed_list_loses_other_troops_unless_they_are_locked (void **state)
{
  g_autoptr (LegioRoster) roster = roster_under ("closed='true'", "");
  LegioRow *archers = legio_test_add (roster, 2, "LI*B");

  assert_fits (roster, 117, "4 4 1 0");
  legio_set_text (&archers->name, "Cretans");
  archers->locked = TRUE;
  assert_refused (roster, 117, "Cretans: the list allows none of these. The General and locked");
}

static void
add_allied (LegioRoster *roster, const char *ally, const char *code)
{
  legio_set_text (&legio_test_add (roster, 1, code)->ally, ally);
}

static void
the_ally_that_gives_the_best_army_is_kept (void **state)
{
  g_autoptr (LegioRoster) roster =
      roster_under ("", "<ally list='palmyra' max-share='15'/><ally list='teutonic-knights' "
                        "max-share='15'/>");

  legio_roster_edit_row (roster, SPEARS)->locked = TRUE;
  legio_roster_edit_row (roster, HORSE)->locked = TRUE;
  add_allied (roster, "palmyra", "MI*LS");
  add_allied (roster, "teutonic-knights", "HI*CXB");

  /* The rest cost 117, and these 8 and 7. One of each would make 132. */
  assert_fits (roster, 132, "4 4 1 0 2");
  assert_fits (roster, 133, "4 4 1 2 0");

  legio_roster_edit_row (roster, 3)->locked = TRUE;
  legio_roster_edit_row (roster, 4)->locked = TRUE;
  assert_refused (roster, 133, "An army has at most one ally.");
}

static void
a_conflict_names_just_the_restrictions_in_it (void **state)
{
  g_autoptr (LegioRoster) roster =
      roster_under ("", "<quota troops='spears' max='2'/><quota troops='horse' min='3'/>"
                        "<quota any='horse' max-share='20'/>");
  g_autofree char *reason = fit_with (roster, (LegioFitOptions){ 100 * LEGIO_POINT });

  assert_contains (reason, "Horse: at least 3 units. Horse: at most 20% (20 points).");
  assert_lacks (reason, "Spears");
}

static void
the_collection_can_be_part_of_a_conflict (void **state)
{
  g_autoptr (LegioRoster) roster = roster_under ("", "<quota any='horse' min-share='20'/>");
  g_autoptr (LegioRoster) collection = legio_test_roster (NULL);
  g_autofree char *reason = NULL;
  g_autofree char *counts = NULL;

  legio_test_add (collection, 1, "General");
  legio_test_add (collection, 3, "HI*LS");
  legio_test_add (collection, 2, "LC*J");
  counts = fit_with (roster, (LegioFitOptions){ 90 * LEGIO_POINT, .collection = collection });
  reason = fit_with (roster, (LegioFitOptions){ 91 * LEGIO_POINT, .collection = collection });

  assert_string_equal (counts, "3 2 1");
  assert_contains (reason, "Horse: the collection has figures for 2. Horse: at least 20%");
}

static void
a_missing_row_is_asked_for (void **state)
{
  g_autoptr (LegioRoster) roster = roster_under ("", "<quota troops='horse' min='1'/>");

  legio_roster_remove_row (roster, GENERAL);
  assert_refused (roster, 100, "exactly one General. The roster has no row for them.");
  legio_test_add (roster, 1, "General");
  legio_roster_remove_row (roster, HORSE);
  assert_refused (roster, 100, "Horse: at least 1 unit. The roster has no row for them.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_share_is_of_the_new_limit_and_inclusive),
    cmocka_unit_test (a_ratio_counts_only_whole_multiples),
    cmocka_unit_test (numbers_scale_only_if_the_list_says_so),
    cmocka_unit_test (an_upgrade_keeps_to_its_maximum_and_counts_as_its_troop),
    cmocka_unit_test (a_closed_list_loses_other_troops_unless_they_are_locked),
    cmocka_unit_test (the_ally_that_gives_the_best_army_is_kept),
    cmocka_unit_test (a_conflict_names_just_the_restrictions_in_it),
    cmocka_unit_test (the_collection_can_be_part_of_a_conflict),
    cmocka_unit_test (a_missing_row_is_asked_for),
  };

  return legio_test_run (tests);
}

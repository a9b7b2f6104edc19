/* SPDX-License-Identifier: MIT */

/* Compare and What's Different, as a player reaches them. */

#include "files/document/roster-document.h"
#include "tests/support/app/driver.h"

static void
write_rosters (void)
{
  legio_test_write ("a.xml", "<roster format='1' name='Spring'><unit type='El' count='2'/>"
                             "<unit type='ENG'/><unit type='General'/></roster>");
  legio_test_write ("b.xml",
                    "<roster format='1' name='Autumn'><unit type='El' count='3'/>"
                    "<unit type='HCh' name='&lt;b&gt;Cars'/><unit type='General'/></roster>");
}

static void
compare_files (const char *before, const char *after)
{
  g_autoptr (GFile) first = g_file_new_for_path (before);
  g_autoptr (GFile) second = g_file_new_for_path (after);
  g_autofree char *first_uri = g_file_get_uri (first);
  g_autofree char *second_uri = g_file_get_uri (second);

  gtk_widget_activate_action (GTK_WIDGET (legio_drive_window ()), "win.compare-files", "(ss)",
                              first_uri, second_uri);
}

/* Elephants cost 16, an engine 12.5, heavy chariots 15 and a General 25. */
static void
two_files_stand_side_by_side (void **state)
{
  write_rosters ();
  compare_files ("a.xml", "b.xml");
  assert_shown ("a → b");
  assert_shown ("Count: 2 → 3");
  assert_shown ("1 × <b>Cars");
  assert_shown ("Added");
  assert_shown ("Removed");
  assert_shown ("69.5 / 275");
  assert_shown ("88 / 275");
  assert_shown ("+18.5");

  legio_drive_press (NULL, "Swap Sides");
  assert_shown ("−18.5");
}

static void
the_page_follows_an_open_roster (void **state)
{
  g_autoptr (LegioRoster) edited = NULL;
  LegioOpenDocument *open_document;

  write_rosters ();
  legio_drive_open ("b.xml");
  legio_drive_open ("a.xml");
  open_document = legio_drive_open_document ();
  edited = legio_roster_copy (legio_drive_roster ());
  legio_drive_action ("win.compare", NULL);
  legio_drive_press (NULL, "Choose the Second");
  legio_drive_press (legio_drive_find_type (NULL, GTK_TYPE_POPOVER), "Autumn");
  assert_shown ("Count: 2 → 3");

  legio_roster_edit_row (edited, 0)->count = 5;
  legio_open_document_edit (open_document,
                            legio_document_new_roster (edited, legio_drive_catalog ()), NULL);
  assert_shown ("Count: 5 → 3");
}

static void
house_rules_start_against_their_base (void **state)
{
  g_autofree char *club =
      legio_test_source_path ("tests/release/1.0.0/house-rules/club-quaternarius.xml");

  legio_drive_open (club);
  legio_drive_press (NULL, "What’s Different");
  assert_shown ("Legio Quaternarius → Club Quaternarius (unsaved)");
  assert_shown ("Row “Foot, long spear” › Column “HI, LHI”");
  /* Three of identity, and six figures. */
  assert_shown ("9 differences");
}

static void
what_cannot_be_compared_says_why (void **state)
{
  g_autofree char *rules = legio_test_source_path ("data/rules/simple-2d6.xml");

  write_rosters ();
  compare_files ("a.xml", rules);
  assert_shown ("“a” is a roster. “simple-2d6” is a rule set. Compare two rosters, two "
                "lists or two rule sets.");
  compare_files (rules, rules);
  assert_shown ("No Differences");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (two_files_stand_side_by_side),
    cmocka_unit_test (the_page_follows_an_open_roster),
    cmocka_unit_test (house_rules_start_against_their_base),
    cmocka_unit_test (what_cannot_be_compared_says_why),
  };

  return legio_test_app_run (tests);
}

/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "tests/support/app/driver.h"

static void
fit_to_275 (void)
{
  legio_drive_press (NULL, "Fit to 275");
  assert_shown ("275 / 275");
}

static void
a_standard_army_fits_in_one_click_and_one_undo (void **state)
{
  legio_drive_action ("win.new-roster", "successors/antigonid");
  fit_to_275 ();
  legio_drive_action ("win.undo", NULL);
  assert_shown ("261 / 275");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

static void
the_change_is_shown_first_and_follows_the_locks (void **state)
{
  legio_test_write (
      "a.xml",
      "<roster format='1' limit='40'><unit name='A' count='2' type='LC'><option id='J'/></unit>"
      "<unit name='B' count='3' type='LC'><option id='J'/></unit></roster>");
  legio_drive_open ("a.xml");
  legio_drive_press (NULL, "Lock This Count Against Fit");
  legio_drive_press (NULL, "Fit");
  assert_shown ("−1 B");
  assert_shown ("45 / 40");
  legio_drive_press (NULL, "Only add");
  assert_shown ("The army costs 45, which is over the limit of 40 already. Let Fit remove units "
                "too, or raise the limit.");
}

static void
a_roster_shows_what_my_collection_lacks (void **state)
{
  legio_test_write ("mine.xml", "<roster format='1' limit='none'><unit type='General'/></roster>");
  legio_test_write (
      "a.xml", "<roster format='1'><unit type='General'/><unit count='2' type='El'/></roster>");
  legio_drive_open ("mine.xml");
  legio_drive_press (NULL, "This is my collection: check other rosters against it");
  legio_drive_open ("a.xml");
  assert_shown ("To paint or buy: 2 units (4 figures)");

  legio_drive_press (NULL, "Fit");
  legio_drive_press (NULL, "Keep within my collection");
  assert_shown ("−2 Elephants");
  legio_settings_set_collection (NULL);
  assert_not_shown ("To paint or buy: 2 units (4 figures)");
}

static void
an_unreadable_collection_is_reported_until_it_is_given_up (void **state)
{
  g_autofree char *path = g_canonicalize_filename ("gone.xml", NULL);

  legio_drive_action ("win.new-roster", "later-carthage");
  legio_settings_set_collection (path);
  assert_shown ("Your collection cannot be read");
  legio_settings_set_collection (NULL);
  assert_not_shown ("Your collection cannot be read");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_standard_army_fits_in_one_click_and_one_undo),
    cmocka_unit_test (the_change_is_shown_first_and_follows_the_locks),
    cmocka_unit_test (a_roster_shows_what_my_collection_lacks),
    cmocka_unit_test (an_unreadable_collection_is_reported_until_it_is_given_up),
  };

  return legio_test_app_run (tests);
}

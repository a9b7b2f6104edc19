/* SPDX-License-Identifier: MIT */

#include "app-driver.h"

static void
the_search_finds_an_army_by_its_troops (void **state)
{
  legio_drive_type ("klibano");
  assert_not_shown ("Palmyra");
  legio_drive_key ("Return");
  assert_shown ("278 / 275");
  assert_string_equal (legio_drive_roster ()->name, "Tagmatic Byzantine");
}

static void
the_start_page_lists_drafts (void **state)
{
  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("row.delete", NULL);
  legio_drive_action ("win.new-tab", NULL);
  legio_drive_press (NULL, "Unsaved draft");
  assert_string_equal (legio_drive_roster ()->name, "Palmyra");
}

static void
the_audit_explains_and_starts_a_roster (void **state)
{
  legio_drive_press (NULL, "Audit the Lists");
  assert_shown ("15 printed figures differ from the rules");
  assert_shown ("Likely cause: 15 is the cost with a shield.");

  legio_drive_press (NULL, "Antigonid Successors");
  assert_shown ("Likely cause: 17 is 2 × 8.5.");
  legio_drive_press (NULL, "Start a Roster");
  assert_shown ("261 / 275");
}

static void
the_help_windows_open (void **state)
{
  legio_drive_action ("win.show-help-overlay", NULL);
  assert_shown ("Move down");
  legio_drive_action ("app.about", NULL);
  assert_shown ("The Legio developers");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_search_finds_an_army_by_its_troops),
    cmocka_unit_test (the_start_page_lists_drafts),
    cmocka_unit_test (the_audit_explains_and_starts_a_roster),
    cmocka_unit_test (the_help_windows_open),
  };

  return legio_test_app_run (tests);
}

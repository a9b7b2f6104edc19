/* SPDX-License-Identifier: MIT */

#include "tests/support/app/driver.h"

static void
the_search_finds_an_army_by_its_troops (void **state)
{
  assert_shown ("Palmyra");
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

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_search_finds_an_army_by_its_troops),
    cmocka_unit_test (the_start_page_lists_drafts),
  };

  return legio_test_app_run (tests);
}

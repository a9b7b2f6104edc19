/* SPDX-License-Identifier: MIT */

/* Building a roster from a list with restrictions, and writing one. See pontus.h. */

#include "app/editor/element-form.h"
#include "app/roster/palette.h"
#include "core/rules/shorthand.h"
#include "tests/support/app/driver.h"
#include "tests/support/pontus.h"

static GtkWidget *
palette (void)
{
  return legio_drive_find_type (NULL, LEGIO_TYPE_PALETTE);
}

static void
open_empty_roster (void)
{
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), "legio", NULL);

  legio_test_write_pontus (folder);
  legio_workspace_reload (legio_drive_workspace ());
  legio_test_write ("a.roster.xml", "<roster format='1' list='pontus'/>");
  legio_drive_open ("a.roster.xml");
}

static void
the_picker_follows_the_roster (void **state)
{
  g_autofree char *code = NULL;

  open_empty_roster ();
  legio_drive_find (palette (), "0 of 4–10 in all");
  legio_drive_press (palette (), "Add Phalanx for 15");
  legio_drive_press (palette (), "Add Phalanx (Elite) for 17");
  legio_drive_find (palette (), "2 of 4–10 in all");
  legio_drive_find (palette (), "1 of 0–1");
  legio_drive_find (
      palette (), "General: 1 more\nNoble Cavalry: 1 more\nPhalanx and Imitation Legions: 2 more\n"
                  "Horse or Chariots: 27.5 points more");
  code = legio_shorthand_write (legio_roster_row (legio_drive_roster (), 1)->unit);
  assert_string_equal (code, "HI*PK,Sh*Elite");

  legio_drive_press (palette (), "Add Mithridates for 25");
  for (guint i = 0; i < 2; i++)
    {
      legio_drive_press (palette (), "Add Imitation Legions for 14");
      legio_drive_press (palette (), "Add Noble Cavalry for 15");
    }
  assert_shown ("Legal");
  assert_not_shown ("Still Required");

  legio_drive_action ("win.undo", NULL);
  legio_drive_find (palette (), "Horse or Chariots: 12.5 points more");
}

static void
the_picker_offers_the_ally (void **state)
{
  open_empty_roster ();
  legio_drive_press (palette (), "Add Noble Cavalry for 15");
  legio_drive_press (palette (), "Add Noble Cavalry for 17");
  legio_drive_press (palette (), "Add Noble Cavalry for 17");
  legio_drive_find (palette (), "34 of 0–68.75 points");
  assert_int_equal (legio_drive_roster ()->rows->len, 2);
  assert_string_equal (legio_roster_row (legio_drive_roster (), 1)->ally, "later-carthage");
  assert_shown ("Ally: Later Carthage · Heavy Cavalry, short spear, shield · Elite");
  assert_shown ("Pikemen have +5 morale. · The armies of Mithridates VI.");
}

static void
the_editor_adds_a_quota_and_an_ally (void **state)
{
  legio_test_write (
      "a.list.xml",
      "<list format='1' id='a' name='A'><troop id='t' name='Pikes' code='HI*PK'/></list>");
  legio_drive_open ("a.list.xml");
  legio_drive_press (NULL, "Add an Ally");
  legio_drive_find (legio_drive_find_type (NULL, LEGIO_TYPE_ELEMENT_FORM),
                    "At most, in per cent of the limit");
  legio_drive_press (NULL, "Add a Quota");
  legio_drive_find (legio_drive_find_type (NULL, LEGIO_TYPE_ELEMENT_FORM), "Troops counted");
  assert_shown ("This quota has no least or most, so it restricts nothing.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_picker_follows_the_roster),
    cmocka_unit_test (the_picker_offers_the_ally),
    cmocka_unit_test (the_editor_adds_a_quota_and_an_ally),
  };

  return legio_test_app_run (tests);
}

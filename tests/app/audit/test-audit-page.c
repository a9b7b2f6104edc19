/* SPDX-License-Identifier: MIT */

#include "tests/support/app/driver.h"

static void
the_audit_explains_and_starts_a_roster (void **state)
{
  legio_drive_press (NULL, "Audit the Lists");
  assert_shown ("15 printed figures differ from the rules (16 with repeats in variants)");
  assert_shown ("Likely cause: 15 is the cost with a shield.");

  legio_drive_press (NULL, "Antigonid Successors");
  assert_shown ("Likely cause: 17 is 2 × 8.5.");
  legio_drive_press (NULL, "Start a Roster");
  assert_shown ("261 / 275");
}

static void
the_audit_follows_the_rule_set (void **state)
{
  legio_drive_press (NULL, "Audit the Lists");
  legio_drive_press (NULL, "Antigonid Successors");

  legio_workspace_set_rules (legio_drive_workspace (), "wars-of-princes");
  assert_shown ("This rule set has no lists.");
  assert_not_shown ("Start a Roster");
  assert_not_shown ("Likely cause: 17 is 2 × 8.5.");

  legio_workspace_set_rules (legio_drive_workspace (), LEGIO_DEFAULT_RULES);
  assert_shown ("Likely cause: 15 is the cost with a shield.");
  legio_drive_press (NULL, "Start a Roster");
  assert_string_equal (legio_drive_roster ()->name, "New Kingdom Egypt");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_audit_explains_and_starts_a_roster),
    cmocka_unit_test (the_audit_follows_the_rule_set),
  };

  return legio_test_app_run (tests);
}

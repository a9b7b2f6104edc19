/* SPDX-License-Identifier: MIT */

/* BattleScribe's data for a player's own list, read back by xmllint. */

#include "tests/support/support.h"

/* Writes a list that wants from 2 to `most` spears, and exports the data. */
static void
export_list (guint most)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "legio/lists/mine.xml", NULL);
  g_autofree char *xml = g_strdup_printf (
      "<list format='1' id='mine' name='Mine'>"
      "<troop id='a' name='Spears' count='2' min='2' max='%u' code='HI*LS'/></list>",
      most);
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write (path, xml);
  run = legio_test_cli ("battlescribe", "-o", ".");
  assert_int_equal (run->status, 0);
}

static guint
read_number (const char *expression)
{
  g_autoptr (LegioTestRun) run =
      legio_test_program ("sh", "-c", "xmllint --xpath \"string($0)\" *mine.cat", expression);

  assert_true (g_ascii_isdigit (*run->out));
  return (guint) g_ascii_strtoull (run->out, NULL, 10);
}

static void
bounds_are_constraints_and_a_change_raises_the_revision (void **state)
{
  guint revision;

  export_list (5);
  revision = read_number ("/*/@revision");
  assert_int_equal (read_number ("//*[@name='Spears']/*/*[@type='min']/@value"), 2);
  assert_int_equal (read_number ("//*[@name='Spears']/*/*[@type='max']/@value"), 5);

  export_list (5);
  assert_int_equal (read_number ("/*/@revision"), revision);
  export_list (6);
  assert_true (read_number ("/*/@revision") > revision);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (bounds_are_constraints_and_a_change_raises_the_revision),
  };

  return legio_test_run (tests);
}

/* SPDX-License-Identifier: MIT */

#include "files/document/loading.h"
#include "tests/support/german.h"
#include "tests/support/output.h"

static void
locks_come_back_from_each_text_export (void **state)
{
  static const char *const paths[] = { "a.txt", "a.md", "a.bbcode", "a.csv" };
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);

  legio_test_add (roster, 2, "HI*PK,Sh")->locked = TRUE;
  legio_set_text (&legio_test_add (roster, 3, "LI*B")->name, "Gate, locked");
  legio_test_add (roster, 1, "General")->locked = TRUE;
  legio_test_save_roster (roster, "a.xml");

  for (guint i = 0; i < 2 * G_N_ELEMENTS (paths); i++)
    {
      const char *path = paths[i / 2];
      g_autoptr (LegioTestRun) run = i % 2 == 0
                                         ? legio_test_cli ("convert", "a.xml", path)
                                         : legio_test_cli_in_german ("convert", "a.xml", path);
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioRoster) read =
          legio_roster_load (path, &(LegioReadOptions){ legio_test_catalog () }, &error);

      assert_int_equal (run->status, 0);
      assert_no_error (error);
      assert_int_equal (read->rows->len, 3);
      for (guint row = 0; row < 3; row++)
        assert_int_equal (legio_roster_row (read, row)->locked, row != 1);
      assert_string_equal (legio_roster_row (read, 1)->name, "Gate, locked");
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (locks_come_back_from_each_text_export),
  };

  return legio_test_run (tests);
}

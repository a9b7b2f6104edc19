/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "app/window/backup-window.h"
#include "files/catalog/armies-folder.h"
#include "tests/support/app/driver.h"

static void
choose_collection (void)
{
  g_autofree char *path = g_canonicalize_filename ("mine.xml", NULL);

  legio_test_write (path, "<roster format='1' limit='none'><unit type='El'/></roster>");
  legio_settings_set_collection (path);
}

/* A unit of elephants is 2 figures on 2 bases. */
static void
the_shopping_list_follows_its_roster (void **state)
{
  choose_collection ();
  legio_test_write ("a.xml", "<roster format='1' name='A'><unit count='3' type='El'/></roster>");
  legio_drive_open ("a.xml");
  legio_drive_press (NULL, "Shopping List");
  assert_shown ("To paint or buy: 2 units (4 figures, 4 bases)");

  legio_drive_open ("a.xml");
  legio_drive_press (NULL, "One More");
  legio_drive_key ("ctrl+Tab");
  assert_shown ("To paint or buy: 3 units (6 figures, 6 bases)");
  legio_drive_action ("win.print", NULL);
  assert_shown ("Page 1 of 1");
}

static void
it_takes_files_and_needs_no_collection (void **state)
{
  static const char *const files[] = { "a.xml", "b.xml", NULL };

  legio_settings_set_collection (NULL);
  legio_test_write ("a.xml", "<roster format='1' name='A'><unit count='3' type='El'/></roster>");
  legio_test_write ("b.xml", "<roster format='1' name='B'><unit count='4' type='El'/></roster>");
  gtk_widget_activate_action (GTK_WIDGET (legio_drive_window ()), "win.shopping-list-for", "^as",
                              files);
  assert_shown ("To paint or buy: 4 units (8 figures, 8 bases)");
  assert_shown ("Enough to field any one of these at a time: A; B. You have no collection yet, so "
                "nothing is counted as owned.");
}

static void
a_restore_brings_back_the_lists_and_the_collection (void **state)
{
  g_autofree char *list = g_build_filename (g_get_user_data_dir (), "legio/lists/club.xml", NULL);
  g_autofree char *armies = legio_armies_folder_get ();
  g_autofree char *collection = NULL;

  choose_collection ();
  legio_test_write (list, "<list format='1' id='club' name='Club' rules='legio-quaternarius'>"
                          "<troop id='t' name='T' code='El'/></list>");
  legio_drive_action ("win.backup", NULL);
  legio_drive_choose_save_path ("b");
  assert_shown ("2 files backed up");
  legio_drive_restart ();

  legio_test_remove (list);
  legio_settings_set_collection (NULL);
  legio_workspace_reload (legio_drive_workspace ());
  assert_null (legio_catalog_find_army (legio_drive_catalog (), legio_drive_rules (), "club"));

  legio_backup_window_restore (legio_drive_window (), "b.zip");
  assert_shown ("2 files restored");
  assert_shown ("It holds: 1 army list, your collection.");
  assert_non_null (legio_catalog_find_army (legio_drive_catalog (), legio_drive_rules (), "club"));
  collection = legio_settings_dup_collection ();
  assert_contains (collection, armies);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_shopping_list_follows_its_roster),
    cmocka_unit_test (it_takes_files_and_needs_no_collection),
    cmocka_unit_test (a_restore_brings_back_the_lists_and_the_collection),
  };

  return legio_test_app_run (tests);
}

/* SPDX-License-Identifier: MIT */

#include "app/documents/draft.h"
#include "tests/support/app/driver.h"

#include <signal.h>

static guint
count_drafts (void)
{
  g_auto (GStrv) ids = legio_drafts_list ();

  return g_strv_length (ids);
}

static void
open_and_edit (const char *path)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");

  legio_test_save_roster (roster, path);
  legio_drive_open (path);
  legio_drive_action ("row.more", NULL);
}

static void
assert_file_has (const char *path, const char *part)
{
  g_autofree char *text = legio_test_read (path);

  assert_contains (text, part);
}

static void
a_draft_survives_kill_9 (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (GSubprocess) app = NULL;

  legio_set_text (&roster->name, "Doomed");
  legio_test_save_roster (roster, "a.xml");
  app = g_subprocess_new (G_SUBPROCESS_FLAGS_NONE, NULL, LEGIO_TEST_APP, "a.xml", NULL);
  legio_drive_key_in ("^Doomed$", "ctrl+d");
  legio_drive_await (count_drafts () == 1);
  g_subprocess_send_signal (app, SIGKILL);
  assert_true (g_subprocess_wait (app, NULL, NULL));

  legio_drive_restart ();
  assert_shown ("Recovered 1 unsaved draft");
  assert_shown ("311 / 275");
  assert_file_has ("a.xml", "points=\"281\"");
}

static void
a_recovered_draft_saves_to_its_file (void **state)
{
  open_and_edit ("a.xml");
  legio_drive_await (count_drafts () == 1);
  legio_drive_restart ();
  legio_drive_action ("win.save", NULL);
  assert_file_has ("a.xml", "points=\"296\"");
  assert_int_equal (count_drafts (), 0);
}

static void
a_name_without_an_extension_gets_one (void **state)
{
  static const char *const names[][2] = {
    { "Rome v1.2", "Rome v1.2.roster.xml" },
    { "b.roster", "b.roster.xml" },
    { "c.xml", "c.xml" },
  };

  open_and_edit ("a.xml");
  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      legio_drive_action ("win.save-as", NULL);
      legio_drive_choose_save_path (names[i][0]);
      assert_file_has (names[i][1], "points=\"296\"");
    }

  legio_drive_action ("win.export", "csv");
  legio_drive_choose_save_path ("table");
  legio_drive_await (g_file_test ("table.csv", G_FILE_TEST_EXISTS));
}

static void
an_added_extension_replaces_no_file_unasked (void **state)
{
  legio_test_write ("b.roster.xml", "precious");
  open_and_edit ("a.xml");
  legio_drive_action ("win.save-as", NULL);
  legio_drive_choose_save_path ("b");
  assert_shown ("A file named “b.roster.xml” is already in that folder.");
  legio_drive_press (NULL, "Cancel");
  assert_not_shown ("Replace Files?");
  assert_file_has ("b.roster.xml", "precious");

  legio_drive_action ("win.save-as", NULL);
  legio_drive_choose_save_path ("b");
  legio_drive_press (NULL, "Replace");
  assert_not_shown ("Replace Files?");
  assert_file_has ("b.roster.xml", "points=\"296\"");
}

static void
an_unreadable_draft_is_kept_and_reported_once (void **state)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "legio/drafts/1.xml", NULL);

  legio_test_write (path, "<roster format='9'/>");
  legio_drive_restart ();
  assert_contains (
      adw_message_dialog_get_body (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG)), path);

  legio_drive_restart ();
  assert_null (legio_drive_look_type (NULL, ADW_TYPE_MESSAGE_DIALOG));
  assert_file_has (path, "<roster format='9'/>");

  legio_test_write (path, "<roster format='1'/>");
  legio_drive_restart ();
  assert_shown ("Recovered 1 unsaved draft");
}

static void
closing_asks_before_it_discards (void **state)
{
  open_and_edit ("a.xml");
  legio_drive_await (count_drafts () == 1);
  gtk_window_close (GTK_WINDOW (legio_drive_window ()));
  legio_drive_press (NULL, "Cancel");
  assert_shown ("296 / 275");

  legio_drive_action ("win.close-tab", NULL);
  legio_drive_press (NULL, "Discard");
  assert_shown ("Start from an Army");
  assert_file_has ("a.xml", "points=\"281\"");
  assert_int_equal (count_drafts (), 0);
}

static void
another_programs_change_is_not_overwritten_unasked (void **state)
{
  open_and_edit ("a.xml");
  legio_test_write ("a.xml", "theirs");
  legio_drive_action ("win.save", NULL);
  legio_drive_press (NULL, "Cancel");
  assert_file_has ("a.xml", "theirs");

  legio_drive_action ("win.save", NULL);
  legio_drive_press (NULL, "Overwrite");
  assert_file_has ("a.xml", "points=\"296\"");
}

static void
a_failed_save_keeps_the_work (void **state)
{
  open_and_edit ("folder/a.xml");
  legio_test_remove ("folder");
  legio_drive_action ("win.save", NULL);
  assert_shown ("Could Not Save");
  assert_true (legio_open_document_is_modified (legio_drive_open_document ()));
}

static void
a_bad_file_is_explained (void **state)
{
  legio_test_write ("a.xml", "<roster format='9'/>");
  legio_drive_open ("a.xml");
  assert_contains (
      adw_message_dialog_get_body (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG)),
      "made by a newer Legio");
}

static void
saving_settles_a_changed_price (void **state)
{
  const char *warning = "General: the cost was 20, and is now 25.";

  legio_test_write ("a.xml", "<roster format='1'><unit type='General' cost='20'/></roster>");
  legio_drive_open ("a.xml");
  assert_shown (warning);
  legio_drive_action ("win.save", NULL);
  assert_not_shown (warning);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_draft_survives_kill_9),
    cmocka_unit_test (a_recovered_draft_saves_to_its_file),
    cmocka_unit_test (a_name_without_an_extension_gets_one),
    cmocka_unit_test (an_added_extension_replaces_no_file_unasked),
    cmocka_unit_test (an_unreadable_draft_is_kept_and_reported_once),
    cmocka_unit_test (closing_asks_before_it_discards),
    cmocka_unit_test (another_programs_change_is_not_overwritten_unasked),
    cmocka_unit_test (a_failed_save_keeps_the_work),
    cmocka_unit_test (a_bad_file_is_explained),
    cmocka_unit_test (saving_settles_a_changed_price),
  };

  return legio_test_app_run (tests);
}

/* SPDX-License-Identifier: MIT */

/* Opening, the match-up, the print preview, export and the check before a removal as jobs:
 * progress, Stop, and what closing does. */

#include "app/base/settings.h"
#include "app/documents/output/export-window.h"
#include "app/documents/output/print-preview.h"
#include "app/documents/saving.h"
#include "app/import/import-window.h"
#include "app/window/open-actions.h"
#include "core/base/progress.h"
#include "files/document/roster-document.h"
#include "files/import/text-import.h"
#include "tests/support/app/driver.h"
#include "tests/support/output.h"

static int paused;        /* while set, a worker waits at its next check for cancellation */
static int waiting;       /* how many workers are waiting there */
static int cancellations; /* how many of those checks said to stop */

/* The linker sends the work's checks through here, so that it is slow for as long as a test needs.
 * NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
__typeof__ (legio_progress_is_cancelled) __real_legio_progress_is_cancelled;
__typeof__ (legio_progress_is_cancelled) __wrap_legio_progress_is_cancelled;

static GThread *main_thread;

gboolean
__wrap_legio_progress_is_cancelled (const LegioProgress *progress)
{
  if (progress == NULL || g_thread_self () == main_thread)
    return __real_legio_progress_is_cancelled (progress);

  g_atomic_int_inc (&waiting);
  while (g_atomic_int_get (&paused) && !__real_legio_progress_is_cancelled (progress))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  g_atomic_int_add (&waiting, -1);

  if (!__real_legio_progress_is_cancelled (progress))
    return FALSE;
  g_atomic_int_inc (&cancellations);
  return TRUE;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

static void
pause_work (void)
{
  g_atomic_int_set (&cancellations, 0);
  g_atomic_int_set (&paused, TRUE);
}

static void
resume_work (void)
{
  g_atomic_int_set (&paused, FALSE);
}

static void
await_progress (void)
{
  assert_shown ("Stop");
  legio_drive_await (g_atomic_int_get (&waiting) > 0);
}

static void
assert_work_stops (void)
{
  legio_drive_await (g_atomic_int_get (&cancellations) > 0);
  resume_work ();
}

static void
assert_freed_by_closing_the_tab (void)
{
  static LegioPage *page;

  legio_drive_settle ();
  g_set_weak_pointer (&page, legio_window_get_page (legio_drive_window ()));
  legio_drive_action ("win.close-tab", NULL);
  legio_drive_await (page == NULL);
}

static void
start_slow_matchup (void)
{
  legio_drive_action ("win.new-roster", "successors/seleucid");
  legio_drive_action ("win.show-matchup", NULL);
  pause_work ();
  gtk_widget_activate_action (legio_drive_find (NULL, "The Enemy"), "picker.army", "s",
                              "early-republican-rome");
  await_progress ();
}

static void
a_matchup_can_be_stopped_and_started_again (void **state)
{
  start_slow_matchup ();
  legio_drive_press (NULL, "Stop");
  assert_work_stops ();
  assert_shown ("The work was stopped.");

  legio_drive_press (NULL, "Start Again");
  assert_shown ("Phalanx against Hastati: 69");

  /* The old results must not stand for the new armies. */
  pause_work ();
  legio_drive_press (NULL, "Swap Sides");
  await_progress ();
  assert_not_shown ("Phalanx against Hastati: 69");
  assert_null (legio_page_get_document (legio_window_get_page (legio_drive_window ())));
  resume_work ();
  assert_shown ("Hastati against Phalanx: 20");
  assert_freed_by_closing_the_tab ();
}

static void
closing_a_matchup_stops_its_work (void **state)
{
  start_slow_matchup ();
  assert_freed_by_closing_the_tab ();
  assert_work_stops ();
}

static void
a_closed_audit_or_battle_is_freed (void **state)
{
  legio_drive_action ("win.show-audit", NULL);
  assert_freed_by_closing_the_tab ();
  legio_drive_action ("win.new-battle", NULL);
  assert_freed_by_closing_the_tab ();
}

static void
start_slow_preview (void)
{
  legio_drive_action ("win.new-roster", "later-assyria");
  pause_work ();
  legio_drive_action ("win.print", NULL);
  await_progress ();
}

static void
a_preview_can_be_stopped_and_started_again (void **state)
{
  start_slow_preview ();
  legio_drive_press (NULL, "Stop");
  assert_work_stops ();
  assert_false (gtk_widget_is_sensitive (legio_drive_find (NULL, "Print…")));
  legio_drive_press (NULL, "Start Again");
  assert_shown ("Pages 1–2 of 2");
}

static void
closing_a_preview_stops_its_work (void **state)
{
  static GtkWindow *preview;

  start_slow_preview ();
  g_set_weak_pointer (&preview, legio_drive_find_type (NULL, LEGIO_TYPE_PRINT_PREVIEW));
  legio_drive_press (preview, "Close");
  legio_drive_await (preview == NULL);
  assert_work_stops ();
}

static void
start_slow_export (const char *path)
{
  const LegioDocument *document;

  legio_drive_action ("win.new-roster", "later-assyria");
  document = legio_page_get_document (legio_window_get_page (legio_drive_window ()));
  pause_work ();
  legio_export_start (GTK_WINDOW (legio_drive_window ()), document, legio_format_for_path (path),
                      (LegioWriteOptions){ document->kind->layouts, LEGIO_PAPER_A4 }, path);
  await_progress ();
}

static void
quit (void)
{
  legio_drive_action ("app.quit", NULL);
  legio_drive_await (legio_drive_window () == NULL);
  resume_work ();
}

static void
assert_pdf_has_two_pages (const char *path)
{
  g_auto (GStrv) pages = legio_test_pdf_pages (path);

  assert_int_equal (g_strv_length (pages), 2);
}

static void
a_stopped_export_writes_nothing_and_says_so (void **state)
{
  for (guint by_closing = 0; by_closing < 2; by_closing++)
    {
      start_slow_export ("a.pdf");
      if (by_closing)
        gtk_window_close (legio_drive_find_type (NULL, LEGIO_TYPE_EXPORT_WINDOW));
      else
        legio_drive_press (NULL, "Stop");
      assert_work_stops ();
      assert_shown ("The export was stopped, and nothing was written");
      assert_not_shown ("Exporting “a.pdf”");
      assert_false (g_file_test ("a.pdf", G_FILE_TEST_EXISTS));
      legio_drive_restart ();
    }
}

static void
an_export_outlives_its_tab (void **state)
{
  start_slow_export ("a.pdf");
  assert_freed_by_closing_the_tab ();
  resume_work ();
  assert_shown ("Exported “a.pdf”");
  assert_pdf_has_two_pages ("a.pdf");
}

static void
an_export_outlives_the_last_window (void **state)
{
  static GtkWindow *export;

  start_slow_export ("a.pdf");
  g_set_weak_pointer (&export, legio_drive_find_type (NULL, LEGIO_TYPE_EXPORT_WINDOW));
  quit ();
  legio_drive_await (export == NULL);
  assert_pdf_has_two_pages ("a.pdf");
}

static void
a_failure_is_shown_after_the_last_window_has_closed (void **state)
{
  start_slow_export ("no-such-folder/a.pdf");
  quit ();
  assert_shown ("Could Not Export");
}

static void
replacing_is_asked_after_the_last_window_has_closed (void **state)
{
  g_autofree char *old = NULL;

  legio_test_write ("a-2.svg", "precious");
  start_slow_export ("a.svg");
  quit ();
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Cancel");
  assert_not_shown ("Exporting “a.svg”");
  old = legio_test_read ("a-2.svg");
  assert_string_equal (old, "precious");
}

static void
the_check_before_a_removal_can_be_stopped (void **state)
{
  legio_drive_press (NULL, "Change the Rules");
  legio_drive_press (NULL, "Arc of fire");
  assert_shown ("No unit or army in the lists changes in price");

  pause_work ();
  legio_drive_action ("element.remove", NULL);
  await_progress ();
  legio_drive_press (NULL, "Stop");
  legio_drive_await (g_atomic_int_get (&cancellations) > 0);
  resume_work ();
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));

  legio_drive_action ("element.remove", NULL);
  assert_shown ("Removed “Arc of fire”");
}

#define LARGE_ROWS 40

/* Writes a roster of LARGE_ROWS rows as small.xml, and as large.xml with blanks between them. */
static void
write_rosters (void)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LegioImportResult) result = NULL;
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *blanks = g_strdup_printf ("%*s<", 10000, "");

  for (guint i = 0; i < LARGE_ROWS; i++)
    g_string_append (text, "3 Hoplites HI*LS,Sh\n");
  result = legio_import_text (text->str, FALSE, legio_drive_catalog (), NULL);
  document = legio_document_new_roster (result->roster, legio_drive_catalog ());
  bytes = document->kind->write_xml (document);

  g_string_truncate (text, 0);
  g_string_append_len (text, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  legio_test_write ("small.xml", text->str);
  g_string_replace (text, " <", blanks, 0);
  legio_test_write ("large.xml", text->str);
}

static void
request_file (const char *path)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  legio_open_file (legio_drive_window (), file);
}

static void
start_slow_opening (void)
{
  write_rosters ();
  pause_work ();
  request_file ("large.xml");
  await_progress ();
  assert_shown ("Opening “large.xml”");
}

/* `expected` is the name of each tab's file, followed by a blank. */
static void
assert_opens (const char *expected)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GPtrArray) pages = NULL;

  legio_drive_await (!legio_work_bar_is_busy (legio_window_get_work_bar (legio_drive_window ())));
  assert_not_shown ("Opening “large.xml”");
  pages = legio_list_open_pages ();
  LEGIO_FOREACH (LegioPage, page, pages)
    {
      g_autofree char *name =
          g_path_get_basename (legio_open_document_get_path (legio_page_get_open_document (page)));

      g_string_append_printf (names, "%s ", name);
      assert_int_equal (legio_document_get_roster (legio_page_get_document (page))->rows->len,
                        LARGE_ROWS);
    }
  assert_string_equal (names->str, expected);
}

static void
large_files_open_whole_and_in_order (void **state)
{
  start_slow_opening ();
  request_file ("small.xml");
  request_file ("large.xml");
  resume_work ();
  assert_opens ("large.xml small.xml ");
}

static void
a_stopped_file_gets_no_tab_and_the_next_opens (void **state)
{
  start_slow_opening ();
  request_file ("small.xml");
  legio_drive_press (NULL, "Stop");
  assert_work_stops ();
  assert_opens ("small.xml ");
}

static void
closing_the_window_stops_the_opening (void **state)
{
  static LegioWorkBar *bar;

  start_slow_opening ();
  request_file ("small.xml");
  g_set_weak_pointer (&bar, legio_window_get_work_bar (legio_drive_window ()));
  gtk_window_close (GTK_WINDOW (legio_drive_window ()));
  assert_work_stops ();
  legio_drive_await (bar == NULL);
  assert_null (legio_drive_window ());
}

static void
a_file_is_read_again_after_a_reload (void **state)
{
  start_slow_opening ();
  legio_workspace_reload (legio_drive_workspace ());
  legio_test_write ("large.xml", "");
  resume_work ();
  assert_shown ("Could Not Open the File");
}

static void
a_long_paste_is_interrupted_when_its_window_closes (void **state)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < 1500; i++)
    g_string_append (text, "3 Hoplites HI*LS,Sh\n");
  pause_work ();
  legio_drive_action ("win.import-text", text->str);
  legio_drive_await (g_atomic_int_get (&waiting) > 0);
  gtk_window_close (legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW));
  assert_work_stops ();
}

static void
a_large_file_that_changes_is_read_in_the_background (void **state)
{
  g_autofree char *large = NULL;

  write_rosters ();
  large = legio_test_read ("large.xml");
  legio_test_write ("a.xml", "<roster format='1'/>");
  legio_drive_open ("a.xml");

  pause_work ();
  legio_test_write ("a.xml", large);
  await_progress ();
  legio_drive_press (NULL, "Stop");
  assert_work_stops ();
  assert_shown ("Another program has changed “a.xml”.");
  assert_int_equal (legio_drive_roster ()->rows->len, 0);
  assert_true (legio_open_document_is_modified (legio_drive_open_document ()));

  legio_drive_press (NULL, "Take the File’s");
  assert_shown ("Reloaded “a.xml”");
  assert_int_equal (legio_drive_roster ()->rows->len, LARGE_ROWS);
  assert_false (legio_open_document_is_modified (legio_drive_open_document ()));
}

static void
an_edit_made_while_a_file_is_read_again_is_kept (void **state)
{
  g_autofree char *large = NULL;

  write_rosters ();
  large = legio_test_read ("large.xml");
  legio_test_write ("a.xml", "<roster format='1'><unit type='El'/></roster>");
  legio_drive_open ("a.xml");

  pause_work ();
  legio_test_write ("a.xml", large);
  await_progress ();
  legio_drive_action ("row.more", NULL);
  resume_work ();
  assert_shown ("Another program has changed “a.xml”, and so have you.");
  assert_int_equal (legio_roster_units (legio_drive_roster ()), 2);
}

static void
a_large_draft_that_is_stopped_opens_at_the_next_start (void **state)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "legio", "drafts", "1-a.xml", NULL);
  g_autofree char *large = NULL;

  write_rosters ();
  large = legio_test_read ("large.xml");
  legio_test_write (path, large);
  pause_work ();
  legio_drive_restart ();
  await_progress ();
  legio_drive_press (NULL, "Stop");
  assert_work_stops ();
  assert_shown ("Your unsaved drafts are kept, and will open at the next start");

  legio_drive_restart ();
  assert_shown ("Recovered 1 unsaved draft");
  assert_int_equal (legio_drive_roster ()->rows->len, LARGE_ROWS);
}

static void
a_large_collection_is_read_in_the_background (void **state)
{
  g_autofree char *path = g_canonicalize_filename ("large.xml", NULL);

  write_rosters ();
  legio_settings_set_collection (path);
  pause_work ();
  legio_drive_action ("win.new-roster", "later-assyria");
  assert_shown ("Opening “large.xml”");
  legio_drive_press (legio_window_get_work_bar (legio_drive_window ()), "Stop");
  assert_work_stops ();
  assert_shown ("Your collection cannot be read");

  pause_work ();
  legio_drive_action ("win.new-roster", "palmyra");
  assert_shown ("Opening “large.xml”");
  assert_freed_by_closing_the_tab ();
  assert_work_stops ();
  legio_settings_set_collection (NULL);
}

static void
a_large_opponent_is_read_in_the_background (void **state)
{
  write_rosters ();
  legio_drive_action ("win.new-roster", "successors/seleucid");
  legio_drive_action ("win.show-matchup", NULL);
  gtk_widget_activate_action (legio_drive_find (NULL, "The Enemy"), "picker.file", NULL);
  pause_work ();
  legio_drive_choose_save_path ("large.xml");
  await_progress ();
  assert_shown ("Opening “large.xml”");
  resume_work ();
  assert_shown ("Hoplites");
}

static void
a_copy_waits_its_turn_and_outlives_its_tab (void **state)
{
  GValue text = G_VALUE_INIT;

  legio_drive_action ("win.new-roster", "later-assyria");
  start_slow_opening ();
  legio_drive_action ("win.copy", "txt");
  assert_freed_by_closing_the_tab ();
  resume_work ();
  assert_shown ("Copied to the clipboard");
  assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gdk_display_get_clipboard (gdk_display_get_default ())),
      g_value_init (&text, G_TYPE_STRING), NULL));
  assert_contains (g_value_get_string (&text), "Later Assyria");
  g_value_unset (&text);
}

static void
a_stopped_shopping_list_says_so (void **state)
{
  g_autoptr (GFile) file = g_file_new_for_path ("small.xml");
  g_autofree char *uri = g_file_get_uri (file);

  write_rosters ();
  pause_work ();
  gtk_widget_activate_action (GTK_WIDGET (legio_drive_window ()), "win.shopping-list-for", "^as",
                              (const char *[]){ uri, NULL });
  await_progress ();
  legio_drive_press (NULL, "Stop");
  assert_work_stops ();
  assert_shown ("The work was stopped.");
}

static void
a_large_list_is_checked_after_its_save_and_its_tab (void **state)
{
  g_autofree char *path =
      g_build_filename (g_get_user_data_dir (), "legio", "lists", "big.xml", NULL);
  g_autoptr (GString) xml =
      g_string_new ("<list format='1' id='big' name='Big'><troop id='a' name='Lads' "
                    "code='HI' count='x'/><special-rule><text>Many</text>");

  for (guint i = 0; i < 4500; i++)
    g_string_append (xml, "<modifier table='morale' label='None' value='0'/>");
  legio_test_write (path, g_string_append (xml, "</special-rule></list>")->str);
  legio_drive_open (path);
  legio_save (legio_window_get_page (legio_drive_window ()), NULL);
  assert_true (legio_work_bar_is_busy (legio_window_get_work_bar (legio_drive_window ())));
  legio_window_close_page (legio_drive_window ());
  assert_shown ("Saved, but not in use until its fault is mended");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (large_files_open_whole_and_in_order),
    cmocka_unit_test (a_stopped_file_gets_no_tab_and_the_next_opens),
    cmocka_unit_test (closing_the_window_stops_the_opening),
    cmocka_unit_test (a_file_is_read_again_after_a_reload),
    cmocka_unit_test (a_long_paste_is_interrupted_when_its_window_closes),
    cmocka_unit_test (a_matchup_can_be_stopped_and_started_again),
    cmocka_unit_test (closing_a_matchup_stops_its_work),
    cmocka_unit_test (a_closed_audit_or_battle_is_freed),
    cmocka_unit_test (a_preview_can_be_stopped_and_started_again),
    cmocka_unit_test (closing_a_preview_stops_its_work),
    cmocka_unit_test (a_stopped_export_writes_nothing_and_says_so),
    cmocka_unit_test (an_export_outlives_its_tab),
    cmocka_unit_test (an_export_outlives_the_last_window),
    cmocka_unit_test (a_failure_is_shown_after_the_last_window_has_closed),
    cmocka_unit_test (replacing_is_asked_after_the_last_window_has_closed),
    cmocka_unit_test (the_check_before_a_removal_can_be_stopped),
    cmocka_unit_test (a_large_file_that_changes_is_read_in_the_background),
    cmocka_unit_test (an_edit_made_while_a_file_is_read_again_is_kept),
    cmocka_unit_test (a_large_draft_that_is_stopped_opens_at_the_next_start),
    cmocka_unit_test (a_large_collection_is_read_in_the_background),
    cmocka_unit_test (a_large_opponent_is_read_in_the_background),
    cmocka_unit_test (a_copy_waits_its_turn_and_outlives_its_tab),
    cmocka_unit_test (a_stopped_shopping_list_says_so),
    cmocka_unit_test (a_large_list_is_checked_after_its_save_and_its_tab),
  };

  main_thread = g_thread_self ();
  return legio_test_app_run (tests);
}

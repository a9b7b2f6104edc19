/* SPDX-License-Identifier: MIT */

#include "app/import/import-window.h"
#include "app/widgets/setters.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/held-jobs.h"
#include "tests/support/workbooks.h"

static void
a_pasted_list_is_mended_and_fitted (void **state)
{
  GtkWidget *window;

  gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()),
                          "9 Hoplites HI*LS,Sh\n3 Peltasts LMI*Javlin,Sh\n1 General");
  legio_drive_key ("ctrl+v");
  window = legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW);
  assert_shown ("Line 2: “Javlin” is not a known option. Did you mean “Javelin”?");
  assert_shown ("9 × Hoplites");
  assert_shown ("Import Without 1 Line");

  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (legio_drive_find_type (window, GTK_TYPE_TEXT_VIEW)),
      "9 Hoplites HI*LS,Sh\n3 Peltasts LI*B\n1 General", -1);
  legio_drive_press (window, "Import");
  assert_shown ("158.5 / 275");
  assert_true (legio_open_document_is_modified (legio_drive_open_document ()));
  legio_drive_press (NULL, "Fit");
  legio_drive_press (NULL, "Fit to 275");
  assert_shown ("275 / 275");
}

static void
a_list_that_has_just_been_emptied_is_not_imported (void **state)
{
  GtkWidget *window;

  legio_drive_action ("win.import-text", "1 General");
  window = legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW);
  assert_shown ("25 points");
  gtk_text_buffer_set_text (
      gtk_text_view_get_buffer (legio_drive_find_type (window, GTK_TYPE_TEXT_VIEW)), "", -1);
  legio_drive_press (window, "Import");
  assert_null (legio_drive_open_document ());
  assert_false (gtk_widget_is_sensitive (legio_drive_find (window, "Import")));
}

static void
a_file_in_another_encoding_offers_the_choice (void **state)
{
  legio_test_write ("a.csv", "3;Sp\xE4her;LI*B\n");
  legio_drive_open ("a.csv");
  gtk_drop_down_set_selected (
      legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW),
                             GTK_TYPE_DROP_DOWN),
      1);
  assert_shown ("3 × Späher");
}

static void
a_utf16_file_is_named_as_such (void **state)
{
  assert_true (g_file_set_contents ("a.txt", "\xFF\xFEH\0I\0", 6, NULL));
  legio_drive_open ("a.txt");
  assert_shown ("This text is not UTF-8. Choose UTF-16 to read it.");
}

static void
each_word_says_how_it_was_taken (void **state)
{
  legio_drive_action ("win.import-text", "1. 2x Elite <b>Guard HI*PK,Sh 34 pts\n");
  assert_shown ("1\nrow number");
  assert_shown ("2 x\ncount");
  assert_shown ("Elite\noption");
  assert_shown ("HI\ntype");
  assert_shown ("34 pts\ncost");
  assert_shown ("34 points");
  assert_shown ("2 × 17");
}

static void
one_click_settles_a_doubt_and_one_undo_restores_it (void **state)
{
  const char *typed = "1 Général General\n3 Peltasts LMI*Javlin,Sh\n2 Späher LI*B\n";
  GtkTextBuffer *buffer;
  GtkWidget *window;
  g_autofree char *settled = NULL;
  g_autofree char *undone = NULL;

  legio_drive_action ("win.import-text", typed);
  window = legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW);
  buffer = gtk_text_view_get_buffer (legio_drive_find_type (window, GTK_TYPE_TEXT_VIEW));
  legio_drive_press (window, "Read “Javlin” as “javelin”");
  assert_shown ("3 × Peltasts");
  settled = legio_text_buffer_dup_text (buffer);
  assert_string_equal (settled, "1 Général General\n3 Peltasts LMI*javelin,Sh\n2 Späher LI*B\n");

  legio_drive_key ("ctrl+z");
  assert_shown ("Import Without 1 Line");
  undone = legio_text_buffer_dup_text (buffer);
  assert_string_equal (undone, typed);
}

static void
a_workbook_of_two_armies_waits_for_the_choice (void **state)
{
  g_autofree char *first = legio_test_xlsx_rows ("2\tArchers\tLI*B");
  g_autoptr (GBytes) bytes = legio_test_xlsx ((const char *[]){
      "name='Spring'", first, "name='Autumn'",
      "<sheetData><row hidden='1'><c t='str'><v>5 Riders LC*B</v></c></row></sheetData>",
      "name='Winter'", first, NULL });
  GtkWidget *window;

  assert_true (g_file_set_contents ("a.xlsx", g_bytes_get_data (bytes, NULL),
                                    (gssize) g_bytes_get_size (bytes), NULL));
  legio_drive_open ("a.xlsx");
  window = legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW);
  assert_shown ("Choose a Sheet");
  assert_false (gtk_widget_is_sensitive (legio_drive_find (window, "Import")));

  assert_shown ("2 Archers LI*B");
  legio_drive_press (window, "“Autumn”");
  legio_drive_press (window, "Count It");
  assert_shown ("5 × Riders");
}

static gboolean
is_shown_after_scrolling (GtkScrollable *list, const char *text)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (list);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return legio_drive_look (list, text) != NULL;
}

static void
the_longest_list_is_read_in_the_background (void **state)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkScrollable *list;

  for (guint i = 1; i < LEGIO_MAX_ROWS; i++)
    g_string_append (text, "2 Hoplites HI*LS,Sh\n");
  legio_jobs_hold ();
  legio_drive_action ("win.import-text", g_string_append (text, "7 Archers LI*B\n")->str);
  assert_shown ("Reading the list…");
  legio_jobs_release ();
  list = legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW),
                                GTK_TYPE_LIST_VIEW);
  legio_drive_await (is_shown_after_scrolling (list, "7 × Archers"));
  legio_drive_press (NULL, "Import");
  assert_int_equal (legio_drive_roster ()->rows->len, LEGIO_MAX_ROWS);
  assert_ptr_equal (legio_drive_roster ()->rules, legio_drive_rules ());
}

static void
typing_starts_at_once_and_is_not_lost_to_escape (void **state)
{
  legio_drive_action ("win.import-text", "2 Archers LI*B");
  assert_shown ("2 × Archers");
  legio_drive_key ("Escape");
  assert_not_shown ("Import a List");

  legio_drive_action ("win.import-text", "2 Archers LI*B\n");
  assert_shown ("2 × Archers");
  legio_drive_type ("3 El");
  assert_shown ("3 × Elephants");
  legio_drive_key ("Escape");
  legio_drive_press (NULL, "Keep Editing");
  assert_not_shown ("Discard This List?");
  assert_shown ("3 × Elephants");

  legio_drive_press (NULL, "Cancel");
  legio_drive_press (NULL, "Discard");
  assert_not_shown ("Import a List");
}

static void
a_text_too_long_to_show_is_still_read_and_mended (void **state)
{
  g_autofree char *text = g_strdup_printf ("3 Peltasts LMI*Javlin,Sh\n1 General%*s\n", 30000, "");

  legio_drive_action ("win.import-text", text);
  assert_shown ("Too Long to Show");
  legio_drive_press (NULL, "Read “Javlin” as “javelin”");
  assert_shown ("3 × Peltasts");
  legio_drive_press (NULL, "Import");
  assert_int_equal (legio_drive_roster ()->rows->len, 2);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_pasted_list_is_mended_and_fitted),
    cmocka_unit_test (a_list_that_has_just_been_emptied_is_not_imported),
    cmocka_unit_test (a_file_in_another_encoding_offers_the_choice),
    cmocka_unit_test (a_utf16_file_is_named_as_such),
    cmocka_unit_test (each_word_says_how_it_was_taken),
    cmocka_unit_test (one_click_settles_a_doubt_and_one_undo_restores_it),
    cmocka_unit_test (a_workbook_of_two_armies_waits_for_the_choice),
    cmocka_unit_test (the_longest_list_is_read_in_the_background),
    cmocka_unit_test (typing_starts_at_once_and_is_not_lost_to_escape),
    cmocka_unit_test (a_text_too_long_to_show_is_still_read_and_mended),
  };

  return legio_test_app_run (tests);
}

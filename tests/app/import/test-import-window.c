/* SPDX-License-Identifier: MIT */

#include "app/import/import-window.h"
#include "tests/support/app/driver.h"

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

static gboolean
is_shown_after_scrolling (GtkScrollable *list, const char *text)
{
  GtkAdjustment *scroll = gtk_scrollable_get_vadjustment (list);

  gtk_adjustment_set_value (scroll, gtk_adjustment_get_upper (scroll));
  return legio_drive_look (list, text) != NULL;
}

static void
the_last_row_of_a_long_list_can_be_seen (void **state)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkScrollable *list;

  for (guint i = 1; i < 400; i++)
    g_string_append (text, "2 Hoplites HI*LS,Sh\n");
  legio_drive_action ("win.import-text", g_string_append (text, "7 Archers LI*B\n")->str);
  list = legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_IMPORT_WINDOW),
                                GTK_TYPE_LIST_VIEW);
  legio_drive_await (is_shown_after_scrolling (list, "7 × Archers"));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_pasted_list_is_mended_and_fitted),
    cmocka_unit_test (a_file_in_another_encoding_offers_the_choice),
    cmocka_unit_test (a_utf16_file_is_named_as_such),
    cmocka_unit_test (the_last_row_of_a_long_list_can_be_seen),
  };

  return legio_test_app_run (tests);
}

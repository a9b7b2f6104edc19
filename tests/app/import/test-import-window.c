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

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_pasted_list_is_mended_and_fitted),
    cmocka_unit_test (a_file_in_another_encoding_offers_the_choice),
  };

  return legio_test_app_run (tests);
}

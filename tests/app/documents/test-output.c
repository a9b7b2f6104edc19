/* SPDX-License-Identifier: MIT */

#include "app/documents/output/print-preview.h"
#include "tests/support/app/driver.h"
#include "tests/support/output.h"

#include <gtk/gtkunixprint.h>

static gboolean
is_whole_pdf (const char *path)
{
  g_autoptr (LegioTestRun) run = legio_test_program ("pdfinfo", path);

  return run->status == 0;
}

static void
the_print_dialog_produces_a_pdf (void **state)
{
  g_autoptr (GtkPrintSettings) settings = NULL;
  g_autoptr (GFile) file = g_file_new_for_path ("printed.pdf");
  g_autofree char *uri = g_file_get_uri (file);
  g_auto (GStrv) pages = NULL;
  GtkPrintUnixDialog *dialog;

  legio_drive_action ("win.new-roster", "later-assyria");
  legio_drive_key ("ctrl+p");
  assert_shown ("Pages 1–2 of 2");
  legio_drive_press (NULL, "Print…");

  dialog = legio_drive_find_type (NULL, GTK_TYPE_PRINT_UNIX_DIALOG);
  settings = gtk_print_unix_dialog_get_settings (dialog);
  gtk_print_settings_set_printer (settings, "Print to File");
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_URI, uri);
  gtk_print_unix_dialog_set_settings (dialog, settings);
  legio_drive_await (gtk_print_unix_dialog_get_selected_printer (dialog) != NULL);
  gtk_dialog_response (GTK_DIALOG (dialog), GTK_RESPONSE_OK);

  legio_drive_await (is_whole_pdf ("printed.pdf"));
  pages = legio_test_pdf_pages ("printed.pdf");
  assert_int_equal (g_strv_length (pages), 2);
  assert_contains (pages[0], "5 × Heavy Spearmen 13 65");
}

static void
the_preview_follows_the_layout_and_exports_it (void **state)
{
  g_auto (GStrv) pages = NULL;
  GtkWidget *preview;

  legio_drive_action ("win.new-roster", "later-assyria");
  legio_drive_action ("win.print", NULL);
  preview = legio_drive_find_type (NULL, LEGIO_TYPE_PRINT_PREVIEW);
  gtk_drop_down_set_selected (legio_drive_find_type (preview, GTK_TYPE_DROP_DOWN), 1);
  assert_shown ("Pages 1–2 of 4");
  legio_drive_press (preview, "Next Pages");
  assert_shown ("Pages 3–4 of 4");

  gtk_widget_activate_action (preview, "preview.export", "s", "pdf");
  legio_drive_choose_save_path ("cards.pdf");
  assert_shown ("Exported “cards.pdf”");
  pages = legio_test_pdf_pages ("cards.pdf");
  assert_int_equal (g_strv_length (pages), 4);
}

static void
numbered_pages_are_not_replaced_unasked (void **state)
{
  g_autofree char *old = NULL;

  legio_test_write ("a-2.png", "precious");
  legio_drive_action ("win.new-roster", "later-assyria");
  legio_drive_action ("win.export", "png");
  legio_drive_choose_save_path ("a.png");
  legio_drive_press (legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG), "Cancel");
  old = legio_test_read ("a-2.png");
  assert_string_equal (old, "precious");
}

static void
copy_fills_the_clipboard (void **state)
{
  g_auto (GValue) value = G_VALUE_INIT;

  legio_drive_action ("win.new-roster", "new-kingdom-egypt");
  legio_drive_press (NULL, "Export");
  legio_drive_press (NULL, "Copy as Markdown");
  assert_shown ("Copied to the clipboard");

  g_value_init (&value, G_TYPE_STRING);
  assert_true (gdk_content_provider_get_value (
      gdk_clipboard_get_content (gdk_display_get_clipboard (gdk_display_get_default ())), &value,
      NULL));
  assert_contains (g_value_get_string (&value), "6 × Spearmen (`MI*SS,Sh`)");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_print_dialog_produces_a_pdf),
    cmocka_unit_test (the_preview_follows_the_layout_and_exports_it),
    cmocka_unit_test (numbered_pages_are_not_replaced_unasked),
    cmocka_unit_test (copy_fills_the_clipboard),
  };

  return legio_test_app_run (tests);
}

/* SPDX-License-Identifier: MIT */

#include "app/base/settings.h"
#include "app/documents/output/export-window.h"
#include "app/documents/output/print-preview.h"
#include "app/documents/output/sheet-options-bar.h"
#include "app/documents/output/spread-view.h"
#include "tests/support/app/driver.h"
#include "tests/support/output.h"

#include <gtk/gtkunixprint.h>
#include <unistd.h>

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
choose (GtkWidget *preview, const char *name, guint index)
{
  gtk_drop_down_set_selected (GTK_DROP_DOWN (legio_drive_find (preview, name)), index);
}

static void
the_preview_follows_the_layout_and_exports_it (void **state)
{
  g_auto (GStrv) pages = NULL;
  GtkWidget *preview;

  legio_drive_action ("win.new-roster", "later-assyria");
  legio_drive_action ("win.print", NULL);
  preview = legio_drive_find_type (NULL, LEGIO_TYPE_PRINT_PREVIEW);
  choose (preview, "Layout", 1);
  assert_shown ("Pages 1–2 of 4");
  legio_drive_press (preview, "Next Pages");
  assert_shown ("Pages 3–4 of 4");

  gtk_widget_activate_action (preview, "preview.export", "s", "pdf");
  legio_drive_choose_save_path ("cards.pdf");
  legio_drive_find (preview, "Exported “cards.pdf”");
  assert_shown ("Pages 3–4 of 4");
  gtk_widget_activate_action (preview, "preview.export", "s", "html");
  legio_drive_choose_save_path ("cards.html");
  legio_drive_find (preview, "Exported “cards.html”");
  pages = legio_test_pdf_pages ("cards.pdf");
  assert_int_equal (g_strv_length (pages), 4);
}

static void
the_preview_remembers_bases_and_distances (void **state)
{
  g_autofree char *letters = NULL;
  GtkWidget *preview;

  legio_drive_action ("win.new-roster", "later-assyria");
  assert_false (
      g_action_group_get_action_enabled (G_ACTION_GROUP (legio_drive_window ()), "print-pack"));
  legio_drive_action ("win.print", NULL);
  preview = legio_drive_find_type (NULL, LEGIO_TYPE_PRINT_PREVIEW);
  gtk_drop_down_set_selected (
      legio_drive_find_type (legio_drive_find_type (preview, LEGIO_TYPE_SHEET_OPTIONS_BAR),
                             GTK_TYPE_DROP_DOWN),
      2);
  choose (preview, "Layout", 2);
  gtk_spin_button_set_value (legio_drive_find_type (preview, GTK_TYPE_SPIN_BUTTON), 40);
  assert_shown ("Page 1 of 1");
  assert_float_equal (legio_settings_get_sheet_options ().base, 40, 0);
  gtk_window_destroy (GTK_WINDOW (preview));

  /* Heavy infantry move 3 cells, of 7.5 cm unless the player says otherwise. */
  legio_drive_action ("win.export", "pdf");
  legio_drive_choose_save_path ("a.pdf");
  assert_shown ("Exported “a.pdf”");
  letters = legio_test_pdf_letters ("a.pdf");
  assert_contains (letters, "Move(cm)");
  assert_contains (letters, "22.5");
  g_settings_reset (legio_settings (), "measure");
  g_settings_reset (legio_settings (), "base-width");
}

static gboolean
is_zoomed (GtkScrollable *view)
{
  GtkAdjustment *across = gtk_scrollable_get_hadjustment (view);

  return gtk_adjustment_get_upper (across) > 1.5 * gtk_adjustment_get_page_size (across);
}

static void
a_pack_warns_of_its_private_briefings (void **state)
{
  legio_drive_action ("win.new-scenario", "ridge");
  legio_drive_action ("win.print-pack", NULL);
  assert_shown ("Print on both sides of the paper. Private briefings follow the map’s sheet, so "
                "take care if you are playing.");
}

static void
print_pack_opens_the_pack_which_zooms (void **state)
{
  GtkScrollable *view;

  legio_drive_action ("win.new-battle", NULL);
  legio_drive_action ("win.print-pack", NULL);
  assert_shown ("Pages 1–2 of 4");
  assert_shown ("Print on both sides of the paper.");
  view = legio_drive_find_type (NULL, LEGIO_TYPE_SPREAD_VIEW);
  legio_drive_await (gtk_widget_get_width (GTK_WIDGET (view)) > 0);
  assert_false (is_zoomed (view));

  for (guint i = 0; i < 4; i++)
    legio_drive_key ("ctrl+plus");
  legio_drive_await (is_zoomed (view));
  legio_drive_key ("ctrl+0");
  legio_drive_await (!is_zoomed (view));
  gtk_window_destroy (legio_drive_find_type (NULL, LEGIO_TYPE_PRINT_PREVIEW));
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

static void
export_to (const char *extension, const char *path)
{
  const LegioDocument *document = legio_open_document_get_current (legio_drive_open_document ());

  legio_export_start (GTK_WINDOW (legio_drive_window ()), document, legio_format_find (extension),
                      (LegioWriteOptions){ document->kind->layouts, legio_paper_default () }, path);
}

static void
assert_dialog (const char *text)
{
  AdwMessageDialog *dialog = legio_drive_find_type (NULL, ADW_TYPE_MESSAGE_DIALOG);

  assert_contains (adw_message_dialog_get_body (dialog), text);
  legio_drive_press (dialog, "Close");
  legio_drive_await (legio_drive_look_type (NULL, ADW_TYPE_MESSAGE_DIALOG) == NULL);
}

static void
a_battle_replaces_none_of_the_player_s_files (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autofree char *xml = legio_test_roster_to_text (roster);
  g_autofree char *owned = g_canonicalize_filename ("owned.xml", NULL);
  g_autofree char *own = g_build_filename (g_get_user_data_dir (), "legio/rules/x.xml", NULL);
  const char *inputs[] = { "open.xml", owned, own };

  legio_test_write ("open.xml", xml);
  legio_drive_open ("open.xml");
  legio_drive_action ("win.new-battle", NULL);
  legio_test_write (owned, xml);
  legio_test_write (own, xml);
  legio_settings_set_collection (owned);

  for (gsize i = 0; i < G_N_ELEMENTS (inputs); i++)
    {
      g_autofree char *after = NULL;

      assert_int_equal (symlink (inputs[i], "link.xml"), 0);
      export_to ("xml", "link.xml");
      assert_dialog ("a file of another kind");
      assert_false (legio_open_document_save (legio_drive_open_document (), inputs[i], NULL, NULL));
      after = legio_test_read (inputs[i]);
      assert_string_equal (after, xml);
      legio_test_remove ("link.xml");
    }
  legio_settings_set_collection (NULL);
  legio_test_remove (own);
}

static void
a_document_is_not_exported_over_its_own_file (void **state)
{
  legio_drive_action ("win.new-roster", "later-assyria");
  legio_drive_action ("win.save-as", NULL);
  legio_drive_choose_save_path ("a.xml");
  legio_drive_await (g_file_test ("a.xml", G_FILE_TEST_EXISTS));

  assert_int_equal (link ("a.xml", "a.txt"), 0);
  export_to ("txt", "a.txt");
  assert_dialog ("Legio is using “a.xml”");
}

static void
a_file_that_passes_for_a_page_is_named (void **state)
{
  legio_test_write ("a-9.svg", "precious");
  legio_drive_action ("win.new-roster", "later-assyria");
  export_to ("svg", "a.svg");
  assert_dialog ("a-9.svg: warning: This is not part of the new export.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_print_dialog_produces_a_pdf),
    cmocka_unit_test (the_preview_follows_the_layout_and_exports_it),
    cmocka_unit_test (the_preview_remembers_bases_and_distances),
    cmocka_unit_test (a_pack_warns_of_its_private_briefings),
    cmocka_unit_test (print_pack_opens_the_pack_which_zooms),
    cmocka_unit_test (numbered_pages_are_not_replaced_unasked),
    cmocka_unit_test (a_battle_replaces_none_of_the_player_s_files),
    cmocka_unit_test (a_document_is_not_exported_over_its_own_file),
    cmocka_unit_test (a_file_that_passes_for_a_page_is_named),
    cmocka_unit_test (copy_fills_the_clipboard),
  };

  return legio_test_app_run (tests);
}

/* SPDX-License-Identifier: MIT */

#include "app/window/window-actions.h"

#include "app/base/settings.h"
#include "app/documents/output/exporting.h"
#include "app/documents/output/print-preview.h"
#include "app/documents/saving.h"
#include "app/import/import-window.h"
#include "app/widgets/dialogs.h"
#include "app/window/new-actions.h"
#include "app/window/opening.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

static LegioOpenDocument *
current_open_document (LegioWindow *window)
{
  return legio_page_get_open_document (legio_window_get_page (window));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (LegioWindow) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (window)))
    legio_import_window_present_text (window, text != NULL ? text : "");
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_pasted,
                                 g_object_ref (window));
}

static void
show_document (GSimpleAction *action, GVariant *id, gpointer window)
{
  LegioPage *page = legio_find_open_page (g_variant_get_string (id, NULL));

  if (page != NULL)
    legio_present_page (page);
}

static void
open_chooser (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_open_with_chooser (window);
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  legio_open_file (window, file);
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_save (legio_window_get_page (window), NULL);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_save_as (legio_window_get_page (window), NULL);
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_print_preview_present (legio_window_get_page (window));
}

static void export(GSimpleAction *action, GVariant *extension, gpointer window)
{
  legio_export (legio_window_get_page (window),
                legio_format_find (g_variant_get_string (extension, NULL)),
                (LegioWriteOptions){ .paper = legio_settings_get_paper () });
}

static void
copy (GSimpleAction *action, GVariant *extension, gpointer window)
{
  const LegioFormat *format = legio_format_find (g_variant_get_string (extension, NULL));

  if (legio_format_can_write (format, legio_page_get_document (legio_window_get_page (window))))
    legio_copy (legio_window_get_page (window), format);
}

/* For those who cannot see a map or a heat map, and for anyone who wants to quote a part. */
static void
show_text (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);
  const LegioDocument *document = legio_page_get_document (page);
  g_autofree char *text = document->kind->write_text (document);
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (LEGIO_UI ("window/text-window.ui"));
  GtkWindow *viewer = GTK_WINDOW (gtk_builder_get_object (builder, "root"));
  GtkTextBuffer *buffer =
      gtk_text_view_get_buffer (GTK_TEXT_VIEW (gtk_builder_get_object (builder, "view")));
  GtkTextIter start;

  gtk_text_buffer_set_text (buffer, text, -1);
  gtk_text_buffer_get_start_iter (buffer, &start);
  gtk_text_buffer_place_cursor (buffer, &start);
  gtk_window_set_title (viewer, legio_page_get_title (page));
  legio_present_over (window, viewer);
}

static void
close_tab (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_window_close_page (window);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_open_document_undo (current_open_document (window));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_open_document_redo (current_open_document (window));
}

static void
find (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);

  LEGIO_PAGE_GET_CLASS (page)->find (page);
}

/* GtkApplication would build this for every window as it opens. */
static void
show_shortcuts (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (LEGIO_UI ("window/shortcuts.ui"));
  GObject *overlay = gtk_builder_get_object (builder, "help_overlay");

  gtk_window_set_transient_for (GTK_WINDOW (overlay), window);
  gtk_window_present (GTK_WINDOW (overlay));
}

/* clang-format off */
static const GActionEntry actions[] = {
  { "paste", paste },
  { "show-document", show_document, "s" },
  { "open", open_chooser },
  { "open-uri", open_uri, "s" },
  { "save", save },
  { "save-as", save_as },
  { "print", print },
  { "export", export, "s" },
  { "copy", copy, "s" },
  { "show-text", show_text },
  { "close-tab", close_tab },
  { "undo", undo },
  { "redo", redo },
  { "find", find },
  { "show-help-overlay", show_shortcuts },
};

static const struct {
  const char *action;
  const char *accels[3];
} shortcuts[] = {
  { "win.new-tab", { "<Control>t" } },
  { "win.new-roster('')", { "<Control>n" } },
  { "win.new-battle", { "<Control>b" } },
  { "win.show-matchup", { "<Control>m" } },
  { "win.open", { "<Control>o" } },
  { "win.save", { "<Control>s" } },
  { "win.save-as", { "<Control><Shift>s" } },
  { "win.print", { "<Control>p" } },
  { "win.copy::txt", { "<Control><Shift>c" } },
  { "win.close-tab", { "<Control>w" } },
  { "win.undo", { "<Control>z" } },
  { "win.redo", { "<Control><Shift>z", "<Control>y" } },
  { "win.find", { "<Control>f" } },
  { "win.show-help-overlay", { "<Control>question" } },
  { "app.quit", { "<Control>q" } },
};
/* clang-format on */

void
legio_window_actions_add (LegioWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  legio_new_actions_add (window);
}

static void
enable (LegioWindow *window, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (window), name)), enabled);
}

void
legio_window_actions_update (LegioWindow *window)
{
  LegioPage *page = legio_window_get_page (window);
  LegioOpenDocument *open_document = legio_page_get_open_document (page);

  enable (window, "save", open_document != NULL);
  enable (window, "save-as",
          open_document != NULL &&
              legio_open_document_get_current (open_document)->kind->find_own_path == NULL);
  enable (window, "new-list-from-roster", legio_window_get_roster (window) != NULL);
  enable (window, "print", legio_page_get_document (page) != NULL);
  enable (window, "export", legio_page_get_document (page) != NULL);
  enable (window, "copy", legio_page_get_document (page) != NULL);
  enable (window, "show-text", legio_page_get_document (page) != NULL);
  enable (window, "undo", open_document != NULL && legio_open_document_can_undo (open_document));
  enable (window, "redo", open_document != NULL && legio_open_document_can_redo (open_document));
  enable (window, "find", LEGIO_PAGE_GET_CLASS (page)->find != NULL);
}

void
legio_window_actions_set_accels (GtkApplication *application)
{
  for (guint i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (application, shortcuts[i].action, shortcuts[i].accels);
}

/* SPDX-License-Identifier: MIT */

#include "app/window/open-actions.h"

#include "app/base/signals.h"
#include "app/documents/file-reading.h"
#include "app/documents/opening.h"
#include "app/import/import-window.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/pasted-text.h"
#include "app/widgets/toast.h"
#include "files/document/formats.h"

#include <glib/gi18n.h>

static void
review_import (LegioWindow *window, LegioListFile *list)
{
  LegioImportWindow *dialog = legio_import_window_new (legio_window_get_workspace (window), list);

  legio_connect (dialog, "imported", legio_window_add_document, window);
  legio_present_over (GTK_WIDGET (window), GTK_WINDOW (dialog));
}

static void
import_text (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *text = g_variant_get_string (parameter, NULL);
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  review_import (window, legio_list_file_new (bytes, legio_extract_text, "",
                                              &(LegioReadOptions){ NULL }, NULL));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autoptr (GtkWidget) window = data;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_mapped (window))
    legio_import_pasted_text (window, text != NULL ? text : "");
}

static void
paste (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, on_pasted,
                                 g_object_ref (window));
}

/* `open_document` may be NULL. Returns whether it has a tab. */
static gboolean
present (LegioOpenDocument *open_document)
{
  g_autoptr (GPtrArray) pages = legio_list_open_pages ();

  LEGIO_FOREACH (LegioPage, page, pages)
    if (open_document != NULL && legio_page_get_open_document (page) == open_document)
      {
        legio_present_page (page);
        return TRUE;
      }
  return FALSE;
}

static gboolean
present_if_open (LegioWindow *window, const char *path)
{
  return present (legio_workspace_find_path (legio_window_get_workspace (window), path));
}

static void
show_document (GSimpleAction *action, GVariant *id, gpointer window)
{
  present (legio_workspace_find_id (legio_window_get_workspace (window),
                                    g_variant_get_string (id, NULL)));
}

static gpointer
read_file (gpointer input, LegioProgress *progress, GError **error)
{
  const LegioFileRequest *request = input;

  return legio_opened_file_read (request->path, request->catalog, progress);
}

static void
show_opened (GtkWidget *owner, gpointer result, const GError *error)
{
  LegioWindow *window = LEGIO_WINDOW (owner);
  LegioOpenedFile *opened = result;

  /* It may have been opened again while it was being read. */
  if (present_if_open (window, opened->path))
    return;

  legio_opened_file_accept (opened);
  if (opened->list != NULL)
    review_import (window, g_steal_pointer (&opened->list));
  else if (opened->open_document != NULL)
    legio_window_add_document (window, opened->open_document);

  legio_show_warnings (GTK_WIDGET (window),
                       opened->open_document != NULL ? _ ("Imported with Warnings")
                                                     : _ ("Could Not Open the File"),
                       opened->problems);
  if (opened->is_copy)
    legio_toast (window, _ ("Save it to add it to your own"));
}

void
legio_open_file (LegioWindow *window, GFile *file)
{
  static const LegioErrandKind opening = {
    { read_file, legio_file_request_free, (GDestroyNotify) legio_opened_file_free },
    show_opened,
  };
  g_autofree char *path = legio_require_path (GTK_WIDGET (window), file);

  if (path != NULL && !present_if_open (window, path))
    legio_file_errand_start (GTK_WIDGET (window), &opening, path,
                             legio_workspace_get_catalog (legio_window_get_workspace (window)));
}

static void
open_uri (GSimpleAction *action, GVariant *uri, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));

  legio_open_file (window, file);
}

static void
open_chosen (GtkWidget *window, GListModel *files, gpointer data)
{
  for (guint i = 0; files != NULL && i < g_list_model_get_n_items (files); i++)
    {
      g_autoptr (GFile) file = g_list_model_get_item (files, i);

      legio_open_file (LEGIO_WINDOW (window), file);
    }
}

static void
choose_files (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkFileChooser *chooser = legio_choose_files (GTK_WIDGET (window), GTK_FILE_CHOOSER_ACTION_OPEN,
                                                _ ("Open"), open_chosen, NULL);
  g_autoptr (GtkFileFilter) readable = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  guint n_formats;
  const LegioFormat *formats = legio_formats_get (&n_formats);

  gtk_file_filter_set_name (readable, _ ("Files That Legio Reads"));
  for (guint i = 0; i < n_formats; i++)
    if (legio_format_can_read (&formats[i]))
      gtk_file_filter_add_suffix (readable, formats[i].extension);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");

  gtk_file_chooser_add_filter (chooser, readable);
  gtk_file_chooser_add_filter (chooser, all);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
}

/* clang-format off */
static const GActionEntry actions[] = {
  { "open", choose_files },
  { "open-uri", open_uri, "s" },
  { "show-document", show_document, "s" },
  { "paste", paste },
  { "import-text", import_text, "s" },
};
/* clang-format on */

void
legio_open_actions_add (LegioWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}

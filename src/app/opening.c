/* SPDX-License-Identifier: MIT */

#include "opening.h"

#include "dialogs.h"
#include "formats.h"
#include "recent.h"

#include <glib/gi18n.h>

static gboolean
present_if_open (GFile *file)
{
  g_autoptr (GPtrArray) pages = legio_list_open_pages ();

  LEGIO_FOREACH (LegioPage, page, pages)
    {
      LegioDocument *document = legio_page_get_document (page);
      const char *path = document != NULL ? legio_document_get_path (document) : NULL;

      if (g_strcmp0 (path, g_file_peek_path (file)) == 0)
        {
          legio_present_page (page);
          return TRUE;
        }
    }
  return FALSE;
}

void
legio_open_file (LegioWindow *window, GFile *file)
{
  g_autofree char *path = legio_require_path (GTK_WIDGET (window), file);
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (GError) error = NULL;

  if (path == NULL || present_if_open (file))
    return;

  document = legio_document_open (path, legio_app_catalog (), &error);
  if (document == NULL)
    {
      legio_show_error (GTK_WIDGET (window), _ ("Could Not Open the File"), error->message);
      return;
    }
  legio_window_add_document (window, document);
  legio_recent_add (path);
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

void
legio_open_with_chooser (LegioWindow *window)
{
  GtkFileChooser *chooser = legio_choose_files (GTK_WIDGET (window), GTK_FILE_CHOOSER_ACTION_OPEN,
                                                _ ("Open"), open_chosen, NULL);
  g_autoptr (GtkFileFilter) readable = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();
  guint n_formats;
  const LegioFormat *formats = legio_formats_get (&n_formats);

  gtk_file_filter_set_name (readable, _ ("Files That Legio Reads"));
  for (guint i = 0; i < n_formats; i++)
    if (formats[i].read != NULL)
      gtk_file_filter_add_suffix (readable, formats[i].extension);

  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");

  gtk_file_chooser_add_filter (chooser, readable);
  gtk_file_chooser_add_filter (chooser, all);
  gtk_file_chooser_set_select_multiple (chooser, TRUE);
}

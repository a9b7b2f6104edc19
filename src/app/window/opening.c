/* SPDX-License-Identifier: MIT */

#include "app/window/opening.h"

#include "app/documents/recent.h"
#include "app/import/import-window.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"
#include "files/document/definition-document.h"
#include "files/document/loading.h"
#include "files/import/text-import.h"
#include "files/io/whole-file.h"

#include <glib/gi18n.h>

static gboolean
present_if_open (GFile *file)
{
  g_autoptr (GPtrArray) pages = legio_list_open_pages ();

  LEGIO_FOREACH (LegioPage, page, pages)
    {
      LegioOpenDocument *open_document = legio_page_get_open_document (page);
      const char *path =
          open_document != NULL ? legio_open_document_get_path (open_document) : NULL;

      if (g_strcmp0 (path, g_file_peek_path (file)) == 0)
        {
          legio_present_page (page);
          return TRUE;
        }
    }
  return FALSE;
}

/* Another program's file becomes an unsaved roster, so that Save never overwrites it with XML. */
static void
import (LegioWindow *window, GBytes *bytes, const char *path, const LegioFormat *format,
        GError **error)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (LegioOpenDocument) open_document = NULL;
  g_autofree char *remarks = NULL;

  if (format->read == legio_roster_from_text || format->read == legio_roster_from_table)
    {
      legio_import_window_present (window, bytes, format->read == legio_roster_from_table);
      return;
    }

  roster =
      legio_roster_load (path, &(LegioReadOptions){ legio_app_catalog (), NULL, warnings }, error);
  if (roster == NULL)
    g_ptr_array_add (warnings, g_steal_pointer (error));
  remarks = legio_errors_describe (warnings);
  if (roster == NULL)
    {
      legio_show_message (GTK_WIDGET (window), _ ("Could Not Open the File"), remarks);
      return;
    }
  open_document =
      legio_open_document_new_unsaved (legio_document_new_roster (roster, legio_app_catalog ()));
  legio_window_add_document (window, open_document);
  if (warnings->len > 0)
    legio_show_message (GTK_WIDGET (window), _ ("Imported with Warnings"), remarks);
}

/* A friend's rule set or list is left as it is. Saving makes a copy among the player's own. */
static void
open_definition (LegioWindow *window, LegioOpenDocument *open_document)
{
  const LegioElement *root =
      legio_document_get_definition (legio_open_document_get_current (open_document));
  g_autoptr (LegioOpenDocument) copy = NULL;

  if (legio_catalog_is_own_file (legio_app_catalog (), root->element_name,
                                 legio_open_document_get_path (open_document)))
    {
      legio_window_add_document (window, open_document);
      return;
    }

  copy = legio_open_document_new_unsaved (
      legio_document_new_definition (legio_element_copy (root), legio_app_catalog ()));
  legio_window_add_document (window, copy);
  legio_toast (window, _ ("Save it to add it to your own"));
}

static void
open_path (LegioWindow *window, const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);
  g_autoptr (LegioOpenDocument) open_document = NULL;

  if (bytes == NULL)
    return;
  if (legio_format_to_read (path, bytes) != legio_format_find ("xml"))
    {
      import (window, bytes, path, legio_format_to_read (path, bytes), error);
      return;
    }

  open_document = legio_open_document_load (path, legio_app_catalog (), error);
  if (open_document == NULL)
    return;
  if (legio_document_get_definition (legio_open_document_get_current (open_document)) != NULL)
    {
      open_definition (window, open_document);
      return;
    }
  legio_window_add_document (window, open_document);
  legio_recent_add (path);
}

void
legio_open_file (LegioWindow *window, GFile *file)
{
  g_autofree char *path = legio_require_path (GTK_WIDGET (window), file);
  g_autoptr (GError) error = NULL;

  if (path != NULL && !present_if_open (file))
    open_path (window, path, &error);
  if (error != NULL)
    legio_show_error (GTK_WIDGET (window), _ ("Could Not Open the File"), error);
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

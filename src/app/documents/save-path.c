/* SPDX-License-Identifier: MIT */

#include "app/documents/save-path.h"

#include "app/base/resources.h"
#include "app/widgets/dialogs.h"
#include "files/document/formats.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *widget;
  char *extension;
  LegioSavePathFunc chosen;
  gpointer data;
  char *path;
} Request;

static void
finish (Request *request, const char *path)
{
  request->chosen (request->widget, path, request->data);
  g_object_unref (request->widget);
  g_free (request->extension);
  g_free (request->path);
  g_free (request);
}

/* A dot does not always start an extension: "St. Albans" and "Rome v1.2" have none. */
static gboolean
has_extension (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);

  return legio_format_for_path (path) != NULL ||
         g_regex_match_simple (".\\.[A-Za-z][A-Za-z0-9]{0,3}$", name, 0, 0);
}

/* Adds what is missing of the extension, so that "a." and "a.roster" both give "a.roster.xml". */
static char *
add_extension (const char *path, const char *extension)
{
  const char *typed = strrchr (path, '.');

  return g_strconcat (
      path, extension + (typed != NULL && g_str_has_prefix (extension, typed) ? strlen (typed) : 0),
      NULL);
}

static void
on_replace_response (Request *request, const char *response)
{
  finish (request, g_str_equal (response, "replace") ? request->path : NULL);
}

static void
on_chosen (GtkWidget *widget, GListModel *files, gpointer data)
{
  Request *request = data;
  g_autofree char *typed = legio_require_chosen_path (widget, files);
  g_autofree char *name = NULL;

  if (typed == NULL || has_extension (typed))
    {
      finish (request, typed);
      return;
    }

  request->path = add_extension (typed, request->extension);
  if (!g_file_test (request->path, G_FILE_TEST_EXISTS))
    {
      finish (request, request->path);
      return;
    }

  /* The chooser has only checked the name as it was typed. */
  name = g_filename_display_basename (request->path);
  g_signal_connect_swapped (legio_ask (widget, LEGIO_UI ("documents/output/replace-dialog.ui"),
                                       _ ("A file named “%s” is already in that folder."), name),
                            "response", G_CALLBACK (on_replace_response), request);
}

GtkFileChooser *
legio_choose_save_path (GtkWidget *widget, const char *title, const char *extension,
                        LegioSavePathFunc chosen, gpointer data)
{
  const Request request = { g_object_ref (widget), g_strdup (extension), chosen, data };

  return legio_choose_files (widget, GTK_FILE_CHOOSER_ACTION_SAVE, title, on_chosen,
                             g_memdup2 (&request, sizeof request));
}

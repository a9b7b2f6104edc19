/* SPDX-License-Identifier: MIT */

#include "app/widgets/dialogs.h"

#include "app/base/settings.h"
#include "core/base/error.h"
#include "files/catalog/armies-folder.h"

#include <glib/gi18n.h>

#define FOLDER_KEY "legio-folder"

typedef struct {
  GtkWidget *widget;
  LegioChosenFunc chosen;
  gpointer data;
} Choice;

static void
present_now (GtkWindow *dialog)
{
  g_signal_handlers_disconnect_by_func (gtk_window_get_transient_for (dialog), present_now, dialog);
  gtk_window_present (dialog);
}

/* A dialog that has closed lives on until its response has been handled. If that closes its parent,
 * GTK 4.8 keeps a dangling pointer to the parent, and uses it as the dialog is disposed. */
static void
forget_parent (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

/* Waits for the window to be mapped: at start-up the dialog would otherwise appear behind it. */
void
legio_present_over (GtkWidget *widget, GtkWindow *dialog)
{
  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (widget));

  gtk_window_set_transient_for (dialog, GTK_WINDOW (window));
  g_signal_connect_after (dialog, "unrealize", G_CALLBACK (forget_parent), NULL);
  if (gtk_widget_get_mapped (window))
    gtk_window_present (dialog);
  else
    g_signal_connect_object (window, "map", G_CALLBACK (present_now), dialog,
                             G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
legio_show_message (GtkWidget *widget, const char *heading, const char *message)
{
  g_autofree char *body = g_utf8_make_valid (message, -1);
  GtkWidget *dialog = adw_message_dialog_new (NULL, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  adw_message_dialog_set_default_response (ADW_MESSAGE_DIALOG (dialog), "close");
  legio_present_over (widget, GTK_WINDOW (dialog));
}

void
legio_show_warnings (GtkWidget *widget, const char *heading, const GPtrArray *warnings)
{
  g_autofree char *message = legio_errors_describe (warnings);

  if (warnings->len > 0)
    legio_show_message (widget, heading, message);
}

void
legio_show_error (GtkWidget *widget, const char *heading, const GError *error)
{
  g_autofree char *message = legio_error_describe (error);

  legio_show_message (widget, heading, message);
}

gpointer
legio_dialog_new_from_resource (const char *resource)
{
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_resource (resource);

  /* GTK keeps a reference to every window until it is destroyed. */
  return gtk_builder_get_object (builder, "dialog");
}

AdwMessageDialog *
legio_ask (GtkWidget *widget, const char *resource, const char *body_format, ...)
{
  AdwMessageDialog *dialog = legio_dialog_new_from_resource (resource);
  g_autofree char *body = NULL;
  va_list args;

  va_start (args, body_format);
  body = g_strdup_vprintf (body_format, args);
  va_end (args);

  adw_message_dialog_set_body (dialog, body);
  legio_present_over (widget, GTK_WINDOW (dialog));
  return dialog;
}

static void
remember_folder (GListModel *files)
{
  g_autoptr (GFile) file = g_list_model_get_item (files, 0);
  g_autoptr (GFile) folder = file != NULL ? g_file_get_parent (file) : NULL;
  g_autofree char *uri = folder != NULL ? g_file_get_uri (folder) : NULL;

  if (uri != NULL)
    g_settings_set_string (legio_settings (), "last-folder", uri);
}

static char *
recall_folder (void)
{
  g_autofree char *uri = g_settings_get_string (legio_settings (), "last-folder");
  char *folder = g_filename_from_uri (uri, NULL, NULL);

  return folder != NULL ? folder : legio_armies_folder_get ();
}

void
legio_chooser_start_in (GtkFileChooser *chooser, const char *folder)
{
  g_object_set_data_full (G_OBJECT (chooser), FOLDER_KEY, g_strdup (folder), g_free);
}

void
legio_chooser_avoid_armies (GtkFileChooser *chooser)
{
  g_autofree char *armies_path = legio_armies_folder_get ();
  g_autoptr (GFile) armies = g_file_new_for_path (armies_path);
  g_autoptr (GFile) start =
      g_file_new_for_path (g_object_get_data (G_OBJECT (chooser), FOLDER_KEY));
  const char *documents = g_get_user_special_dir (G_USER_DIRECTORY_DOCUMENTS);

  if (g_file_equal (start, armies) || g_file_has_prefix (start, armies))
    legio_chooser_start_in (chooser, documents != NULL ? documents : g_get_home_dir ());
}

static void
show_chooser (gpointer chooser)
{
  const char *path = g_object_get_data (chooser, FOLDER_KEY);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    gtk_file_chooser_set_current_folder (chooser, folder, NULL);
  gtk_native_dialog_show (chooser);
}

static void
on_chooser_response (GtkNativeDialog *chooser, int response, Choice *choice)
{
  g_autoptr (GListModel) files = NULL;

  if (response == GTK_RESPONSE_ACCEPT)
    files = gtk_file_chooser_get_files (GTK_FILE_CHOOSER (chooser));
  if (files != NULL)
    remember_folder (files);
  choice->chosen (choice->widget, files, choice->data);

  g_object_unref (choice->widget);
  g_free (choice);
  g_object_unref (chooser);
}

GtkFileChooser *
legio_choose_files (GtkWidget *widget, GtkFileChooserAction action, const char *title,
                    LegioChosenFunc chosen, gpointer data)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (widget));
  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (title, window, action, NULL, NULL);
  const Choice choice = { g_object_ref (widget), chosen, data };
  g_autofree char *folder = recall_folder ();

  legio_chooser_start_in (GTK_FILE_CHOOSER (chooser), folder);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (chooser), TRUE);
  g_signal_connect (chooser, "response", G_CALLBACK (on_chooser_response),
                    g_memdup2 (&choice, sizeof choice));
  g_idle_add_once (show_chooser, chooser);
  return GTK_FILE_CHOOSER (chooser);
}

char *
legio_require_path (GtkWidget *widget, GFile *file)
{
  char *path = g_file_get_path (file);

  if (path == NULL)
    legio_show_message (
        widget, _ ("Not a Local File"),
        _ ("Legio can only use files in this computer’s own folders, or in one that "
           "is mounted on it."));
  return path;
}

char *
legio_require_chosen_path (GtkWidget *widget, GListModel *files)
{
  g_autoptr (GFile) file = files != NULL ? g_list_model_get_item (files, 0) : NULL;

  return file != NULL ? legio_require_path (widget, file) : NULL;
}

char *
legio_error_to_markup (const GError *error)
{
  g_autofree char *text = legio_error_describe (error);

  return g_markup_escape_text (text, -1);
}

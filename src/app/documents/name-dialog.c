/* SPDX-License-Identifier: MIT */

#include "app/documents/name-dialog.h"

#include "app/base/resources.h"
#include "app/documents/recent.h"
#include "app/widgets/dialogs.h"
#include "core/base/text.h"
#include "files/document/army-file.h"
#include "files/io/file-names.h"

#include <glib/gi18n.h>

/* AdwMessageDialog is given its entry from outside, so this stands in for a subclass. */
typedef struct {
  GtkWidget *widget;
  const LegioNameQuestion *question;
  gpointer data;

  AdwMessageDialog *dialog;
  GtkEditable *entry;
  GtkLabel *hint;
} Request;

static char *
dup_name (const Request *request)
{
  return g_strstrip (legio_text_clean (gtk_editable_get_text (request->entry), FALSE));
}

static char *
describe_file (const Request *request, const char *name)
{
  g_autofree char *path = request->question->find_path (name, request->data);
  g_autofree char *wanted = legio_file_stem_from_title (name);
  g_autofree char *stem = legio_army_path_dup_stem (path);
  g_autofree char *file = g_filename_display_basename (path);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *folder = legio_describe_folder (parent);

  if (!g_str_equal (stem, wanted))
    return g_strdup_printf (_ ("You have one of that name. To keep both, this will be “%s”."),
                            file);
  /* Translators: a file's name, and its folder. */
  return g_strdup_printf (_ ("The file will be “%s”, in %s."), file, folder);
}

static void
on_edited (Request *request)
{
  g_autofree char *name = dup_name (request);
  g_autofree char *hint =
      *name != '\0' ? describe_file (request, name) : g_strdup (_ ("Type a name."));

  gtk_label_set_text (request->hint, hint);
  adw_message_dialog_set_response_enabled (request->dialog, "accept", *name != '\0');
}

static void
on_response (Request *request, const char *response)
{
  g_autofree char *name = dup_name (request);
  LegioNameAnswer answer = LEGIO_NAME_CANCELLED;

  if (g_str_equal (response, "other"))
    answer = LEGIO_NAME_OTHER;
  else if (g_str_equal (response, "accept") && *name != '\0')
    answer = LEGIO_NAME_ACCEPTED;

  g_signal_handlers_disconnect_by_data (request->entry, request);
  g_signal_handlers_disconnect_by_data (request->dialog, request);
  request->question->answered (request->widget, answer, name, request->data);
  g_object_unref (request->widget);
  g_free (request);
}

static void
add_responses (AdwMessageDialog *dialog, const LegioNameQuestion *question)
{
  if (question->other_label != NULL)
    adw_message_dialog_add_response (dialog, "other", _ (question->other_label));
  adw_message_dialog_add_response (dialog, "accept", _ (question->accept_label));
  adw_message_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "accept");
}

void
legio_ask_name (GtkWidget *widget, const LegioNameQuestion *question, const char *name,
                gpointer data)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (LEGIO_UI ("documents/name-dialog.ui"));
  Request *request =
      g_memdup2 (&(Request){ g_object_ref (widget), question, data }, sizeof (Request));

  request->dialog = ADW_MESSAGE_DIALOG (gtk_builder_get_object (builder, "dialog"));
  request->entry = GTK_EDITABLE (gtk_builder_get_object (builder, "entry"));
  request->hint = GTK_LABEL (gtk_builder_get_object (builder, "hint"));

  adw_message_dialog_set_heading (request->dialog, _ (question->heading));
  add_responses (request->dialog, question);
  gtk_editable_set_text (request->entry, name);
  on_edited (request);

  g_signal_connect_swapped (request->entry, "changed", G_CALLBACK (on_edited), request);
  g_signal_connect_swapped (request->dialog, "response", G_CALLBACK (on_response), request);
  legio_present_over (widget, GTK_WINDOW (request->dialog));
  gtk_widget_grab_focus (GTK_WIDGET (request->entry));
}

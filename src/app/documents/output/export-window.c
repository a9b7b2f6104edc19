/* SPDX-License-Identifier: MIT */

#include "app/documents/output/export-window.h"

#include "app/base/job.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/standing-inputs.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/toast.h"

#include <glib/gi18n.h>

struct _LegioExportWindow {
  AdwWindow parent_instance;

  GtkLabel *message;
  LegioJob *job;

  const LegioDocumentKind *kind;
  const LegioFormat *format;
  char *path;
  GPtrArray *files; /* of GBytes; NULL until they are drawn */
  GStrv paths;      /* one for each file */
  gboolean failed;
};

G_DEFINE_FINAL_TYPE (LegioExportWindow, legio_export_window, ADW_TYPE_WINDOW)

typedef struct {
  const LegioFormat *format;
  LegioDocument *document;
  LegioWriteOptions options;
} Input;

static void
input_free (gpointer input)
{
  legio_document_free (((Input *) input)->document);
  g_free (input);
}

static gpointer
draw_files (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  g_autoptr (LegioSheet) sheet = NULL;

  if (input->format->write_sheet == NULL)
    return legio_document_export (input->document, input->format, NULL, error);

  sheet = legio_document_make_sheet (input->document, input->format, &input->options, error);
  return sheet != NULL ? input->format->write_sheet (sheet, input->options.paper, progress, error)
                       : NULL;
}

/* Where to report: the window that asked or, if that has closed, another. NULL if none is left. */
static GtkWidget *
find_app_window (LegioExportWindow *self)
{
  GtkWindow *parent = gtk_window_get_transient_for (GTK_WINDOW (self));

  return GTK_WIDGET (parent != NULL ? parent
                                    : gtk_application_get_active_window (
                                          GTK_APPLICATION (g_application_get_default ())));
}

/* Reports in this window, for when no other is left. Takes `message`. */
static void
show_alone (LegioExportWindow *self, const char *title, char *message)
{
  gtk_window_set_title (GTK_WINDOW (self), title);
  gtk_label_set_text (self->message, message);
  gtk_window_present (GTK_WINDOW (self));
  g_free (message);
}

static void
fail (LegioExportWindow *self, const GError *error)
{
  self->failed = TRUE;
  if (find_app_window (self) != NULL)
    {
      legio_show_error (find_app_window (self), _ ("Could Not Export"), error);
      gtk_window_destroy (GTK_WINDOW (self));
      return;
    }
  show_alone (self, _ ("Could Not Export"), legio_error_describe (error));
}

static void
write_files (LegioExportWindow *self)
{
  g_autofree char *name = g_filename_display_basename (self->paths[0]);
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GError) error = NULL;
  GtkWidget *window = find_app_window (self);
  const guint count = self->files->len;

  if (!legio_export_write (self->files, self->kind, self->format, self->path, warnings, &error))
    {
      fail (self, error);
      return;
    }

  if (window != NULL && count == 1)
    legio_toast_file (window, self->path, _ ("Exported “%s”"), name);
  else if (window != NULL)
    legio_toast_file (
        window, self->path,
        ngettext ("Exported %u page, from “%s” on", "Exported %u pages, from “%s” on", count),
        count, name);

  if (window != NULL)
    legio_show_warnings (window, _ ("Exported"), warnings);
  if (window != NULL || warnings->len == 0)
    gtk_window_destroy (GTK_WINDOW (self));
  else
    show_alone (self, _ ("Exported"), legio_errors_describe (warnings));
}

static void
on_replace_response (LegioExportWindow *self, const char *response)
{
  if (g_str_equal (response, "replace"))
    write_files (self);
  else
    gtk_window_destroy (GTK_WINDOW (self));
}

static void
ask_to_replace (LegioExportWindow *self, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  GtkWidget *window = find_app_window (self);
  AdwMessageDialog *dialog;

  gtk_widget_set_visible (GTK_WIDGET (self), window == NULL);
  dialog = legio_ask (window != NULL ? window : GTK_WIDGET (self),
                      LEGIO_UI ("documents/output/replace-dialog.ui"),
                      _ ("Each page is a file of its own, and “%s” is there already."), name);
  legio_connect (dialog, "response", on_replace_response, self);
}

static void
on_drawn (LegioExportWindow *self, GPtrArray *files, const GError *error)
{
  if (files == NULL)
    {
      fail (self, error);
      return;
    }

  self->files = g_ptr_array_ref (files);
  self->paths = legio_export_paths (self->path, files->len);

  /* The file chooser has asked only about the name that was typed, not the numbered ones. */
  for (char **path = self->paths; *path != NULL; path++)
    if (!g_str_equal (*path, self->path) && g_file_test (*path, G_FILE_TEST_EXISTS))
      {
        ask_to_replace (self, *path);
        return;
      }
  write_files (self);
}

static void
on_job_changed (LegioExportWindow *self)
{
  if (legio_job_is_slow (self->job))
    gtk_window_present (GTK_WINDOW (self));
  if (legio_job_is_running (self->job) || self->files != NULL || self->failed)
    return;

  if (find_app_window (self) != NULL)
    legio_toast (find_app_window (self), _ ("The export was stopped, and nothing was written"));
  gtk_window_destroy (GTK_WINDOW (self));
}

void
legio_export_start (GtkWindow *parent, const LegioDocument *document, const LegioFormat *format,
                    LegioWriteOptions options, const char *path)
{
  static const LegioWork work = { draw_files, input_free, (GDestroyNotify) g_ptr_array_unref };
  LegioExportWindow *self = g_object_new (LEGIO_TYPE_EXPORT_WINDOW, "transient-for", parent, NULL);
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *message = g_strdup_printf (_ ("Exporting “%s”"), name);
  const Input input = { format, legio_document_copy (document), options };

  legio_standing_inputs_record (document->catalog);
  self->kind = document->kind;
  self->format = format;
  self->path = g_strdup (path);
  gtk_label_set_text (self->message, message);

  legio_connect (self->job, "notify::slow", on_job_changed, self);
  legio_job_start (self->job, &work, g_memdup2 (&input, sizeof input));
}

/* Closing it is the same as Stop. */
static gboolean
legio_export_window_close_request (GtkWindow *window)
{
  LegioJob *job = LEGIO_EXPORT_WINDOW (window)->job;

  if (!legio_job_is_running (job))
    return GDK_EVENT_PROPAGATE;
  legio_job_cancel (job);
  return GDK_EVENT_STOP;
}

static void
legio_export_window_finalize (GObject *object)
{
  LegioExportWindow *self = LEGIO_EXPORT_WINDOW (object);

  g_free (self->path);
  g_strfreev (self->paths);
  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_application_release (g_application_get_default ());
  G_OBJECT_CLASS (legio_export_window_parent_class)->finalize (object);
}

static void
legio_export_window_class_init (LegioExportWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_export_window_finalize;
  GTK_WINDOW_CLASS (klass)->close_request = legio_export_window_close_request;

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("documents/output/export-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioExportWindow, message);
  gtk_widget_class_bind_template_child (widget_class, LegioExportWindow, job);
  gtk_widget_class_bind_template_callback (widget_class, on_drawn);
}

static void
legio_export_window_init (LegioExportWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  g_application_hold (g_application_get_default ());
}

/* SPDX-License-Identifier: MIT */

#include "app/window/opening-bar.h"

#include "app/base/job.h"
#include "app/base/resources.h"
#include "app/documents/opening.h"
#include "app/widgets/job-progress.h"
#include "files/import/pattern.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

/* The sizes in bytes from which a file is read in a job. A zip unpacks to many times its size. */
#define LARGE_FILE 200000
#define LARGE_ZIP 10000

struct _LegioOpeningBar {
  GtkBox parent_instance;

  GtkLabel *message;
  LegioJob *job;

  GQueue waiting; /* of paths */
  LegioCatalog *catalog;
  guint generation; /* the catalog's, when the job started */
};

G_DEFINE_FINAL_TYPE (LegioOpeningBar, legio_opening_bar, GTK_TYPE_BOX)

static guint opened_signal;

typedef struct {
  char *path;
  LegioCatalog *catalog;
} Input;

static void
input_free (gpointer input)
{
  g_free (((Input *) input)->path);
  g_free (input);
}

static gpointer
read_file (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;

  return legio_opened_file_read (input->path, input->catalog, progress);
}

static void
start_next (LegioOpeningBar *self)
{
  static const LegioWork work = { read_file, input_free, (GDestroyNotify) legio_opened_file_free };
  g_autofree char *name = NULL;
  g_autofree char *message = NULL;
  Input input = { NULL, self->catalog };

  if (g_queue_is_empty (&self->waiting) || legio_job_is_running (self->job))
    return;

  input.path = g_queue_pop_head (&self->waiting);
  name = g_filename_display_basename (input.path);
  message = g_strdup_printf (_ ("Opening “%s”"), name);
  gtk_label_set_text (self->message, message);
  self->generation = legio_catalog_get_generation (self->catalog);
  legio_job_start (self->job, &work, g_memdup2 (&input, sizeof input));
}

/* After a reload of the catalog the file is read again, since it may have got an old rule set. */
static void
on_read (LegioOpeningBar *self, LegioOpenedFile *opened)
{
  if (self->generation == legio_catalog_get_generation (self->catalog))
    g_signal_emit (self, opened_signal, 0, opened);
  else
    g_queue_push_head (&self->waiting, g_strdup (opened->path));
}

static gboolean
is_large (const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  const gboolean is_zip = legio_pattern_matches ("\\.(?:xlsx|ods|rosz)$", name);
  GStatBuf status;

  return g_stat (path, &status) == 0 && status.st_size >= (is_zip ? LARGE_ZIP : LARGE_FILE);
}

void
legio_opening_bar_open (LegioOpeningBar *self, const char *path, LegioCatalog *catalog)
{
  if (legio_opening_bar_is_busy (self) || is_large (path))
    {
      self->catalog = catalog;
      g_queue_push_tail (&self->waiting, g_strdup (path));
      start_next (self);
    }
  else
    {
      g_autoptr (LegioOpenedFile) opened = legio_opened_file_read (path, catalog, NULL);

      g_signal_emit (self, opened_signal, 0, opened);
    }
}

gboolean
legio_opening_bar_is_busy (LegioOpeningBar *self)
{
  return legio_job_is_running (self->job);
}

void
legio_opening_bar_stop_all (LegioOpeningBar *self)
{
  g_queue_clear_full (&self->waiting, g_free);
  if (self->job != NULL)
    legio_job_cancel (self->job);
}

static void
legio_opening_bar_dispose (GObject *object)
{
  legio_opening_bar_stop_all (LEGIO_OPENING_BAR (object));
  gtk_widget_dispose_template (GTK_WIDGET (object), LEGIO_TYPE_OPENING_BAR);
  G_OBJECT_CLASS (legio_opening_bar_parent_class)->dispose (object);
}

static void
legio_opening_bar_class_init (LegioOpeningBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_opening_bar_dispose;
  opened_signal = g_signal_new ("opened", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("window/opening-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioOpeningBar, message);
  gtk_widget_class_bind_template_child (widget_class, LegioOpeningBar, job);
  gtk_widget_class_bind_template_callback (widget_class, on_read);
  gtk_widget_class_bind_template_callback (widget_class, start_next);
}

static void
legio_opening_bar_init (LegioOpeningBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

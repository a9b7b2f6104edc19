/* SPDX-License-Identifier: MIT */

#include "app/documents/disk-bar.h"

#include "app/base/resources.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/toast.h"

#include <glib/gi18n.h>

struct _LegioDiskBar {
  GtkBox parent_instance;

  GtkLabel *text;
  GtkWidget *keep;
  GtkWidget *reload;

  LegioOpenDocument *open_document;
};

G_DEFINE_FINAL_TYPE (LegioDiskBar, legio_disk_bar, GTK_TYPE_BOX)

static char *
describe (const LegioDiskNotice *notice, const char *path)
{
  g_autofree char *name = g_filename_display_basename (path);
  g_autofree char *described = notice->fault != NULL ? legio_error_describe (notice->fault) : NULL;
  g_autofree char *fault = described != NULL ? g_utf8_make_valid (described, -1) : NULL;

  if (notice->state == LEGIO_DISK_READING || notice->state == LEGIO_DISK_NOT_READ)
    return g_strdup_printf (_ ("Another program has changed “%s”."), name);
  if (notice->state == LEGIO_DISK_CHANGED)
    return g_strdup_printf (_ ("Another program has changed “%s”, and so have you."), name);
  if (notice->state == LEGIO_DISK_GONE)
    return g_strdup_printf (_ ("“%s” has been moved or deleted. Save to write it again."), name);
  /* Translators: the second %s is the file, line and cause. */
  return g_strdup_printf (_ ("“%s” can no longer be read. Your work is still here.\n%s"), name,
                          fault);
}

GtkWidget *
legio_disk_bar_new (LegioOpenDocument *open_document)
{
  const LegioDiskNotice *notice =
      legio_document_file_get_notice (legio_open_document_get_file (open_document));
  g_autofree char *text = NULL;
  LegioDiskBar *self;

  if (notice->state == LEGIO_DISK_NO_NOTICE)
    return NULL;

  self = g_object_new (LEGIO_TYPE_DISK_BAR, NULL);
  self->open_document = g_object_ref (open_document);
  text = describe (notice, legio_open_document_get_path (open_document));
  gtk_label_set_text (self->text, text);
  gtk_widget_set_visible (self->reload, notice->state == LEGIO_DISK_CHANGED ||
                                            notice->state == LEGIO_DISK_NOT_READ);
  gtk_widget_set_visible (self->keep, notice->state != LEGIO_DISK_READING);
  if (notice->state == LEGIO_DISK_READING)
    {
      gtk_box_append (GTK_BOX (self),
                      g_object_new (LEGIO_TYPE_JOB_PROGRESS, "job", notice->job, NULL));
      g_object_bind_property (notice->job, "slow", self, "visible", G_BINDING_SYNC_CREATE);
    }
  return GTK_WIDGET (self);
}

/* Either answer destroys the bar. */
static void
on_keep (LegioDiskBar *self)
{
  legio_document_file_dismiss_notice (legio_open_document_get_file (self->open_document));
}

static void
on_reload (LegioDiskBar *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self));

  if (legio_document_file_reload (legio_open_document_get_file (self->open_document)))
    legio_toast_undo (window, _ ("Took the file’s version"));
}

static void
legio_disk_bar_finalize (GObject *object)
{
  g_clear_object (&LEGIO_DISK_BAR (object)->open_document);
  G_OBJECT_CLASS (legio_disk_bar_parent_class)->finalize (object);
}

static void
legio_disk_bar_class_init (LegioDiskBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_disk_bar_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("documents/disk-bar.ui"));
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child (widget_class, LegioDiskBar, text);
  gtk_widget_class_bind_template_child (widget_class, LegioDiskBar, keep);
  gtk_widget_class_bind_template_child (widget_class, LegioDiskBar, reload);
  gtk_widget_class_bind_template_callback (widget_class, on_keep);
  gtk_widget_class_bind_template_callback (widget_class, on_reload);
}

static void
legio_disk_bar_init (LegioDiskBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: MIT */

#include "app/widgets/job-progress.h"

#include "app/base/job.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"

struct _LegioJobProgress {
  GtkBox parent_instance;

  GtkProgressBar *bar;
  LegioJob *job; /* weak, so that only its owner keeps the work alive */
};

G_DEFINE_FINAL_TYPE (LegioJobProgress, legio_job_progress, GTK_TYPE_BOX)

enum { PROP_JOB = 1 };

static void
show_fraction (LegioJobProgress *self, GParamSpec *pspec, LegioJob *job)
{
  double fraction;

  g_object_get (job, "fraction", &fraction, NULL);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (self->bar, fraction);
  else if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_progress_bar_pulse (self->bar);
}

static void
on_stop (LegioJobProgress *self)
{
  legio_job_cancel (self->job);
}

static void
legio_job_progress_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioJobProgress *self = LEGIO_JOB_PROGRESS (object);

  g_return_if_fail (self->job == NULL);
  g_set_weak_pointer (&self->job, g_value_get_object (value));
  g_object_bind_property (self->job, "slow", self, "visible", G_BINDING_SYNC_CREATE);
  legio_connect (self->job, "notify::fraction", show_fraction, self);
}

static void
legio_job_progress_dispose (GObject *object)
{
  g_clear_weak_pointer (&LEGIO_JOB_PROGRESS (object)->job);
  G_OBJECT_CLASS (legio_job_progress_parent_class)->dispose (object);
}

static void
legio_job_progress_class_init (LegioJobProgressClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = legio_job_progress_set_property;
  object_class->dispose = legio_job_progress_dispose;
  g_object_class_install_property (
      object_class, PROP_JOB,
      g_param_spec_object ("job", NULL, NULL, LEGIO_TYPE_JOB, LEGIO_WRITE_ONLY));

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("widgets/job-progress.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioJobProgress, bar);
  gtk_widget_class_bind_template_callback (widget_class, on_stop);
}

static void
legio_job_progress_init (LegioJobProgress *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

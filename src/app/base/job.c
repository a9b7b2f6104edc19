/* SPDX-License-Identifier: MIT */

#include "app/base/job.h"

#include "app/base/properties.h"

/* Progress is polled this often, and first shown after one such interval. */
#define POLL_MS 200

/* One start of a job. The GTask owns it, since the thread may outlive the job. */
typedef struct {
  const LegioWork *work;
  gpointer input;
  GApplication *application; /* held, so that the rule sets outlive the thread; may be NULL */
  LegioProgress progress;
} Run;

struct _LegioJob {
  GObject parent_instance;

  Run *run; /* NULL unless it is running */
  guint poll_source;
  gboolean slow;
};

G_DEFINE_FINAL_TYPE (LegioJob, legio_job, G_TYPE_OBJECT)

enum { PROP_RUNNING = 1, PROP_SLOW, PROP_FRACTION, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint finished_signal;

static void
run_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Run *run = data;
  GError *error = NULL;
  gpointer result = run->work->run (run->input, &run->progress, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_pointer (task, result, NULL);
}

static gboolean
poll_progress (gpointer data)
{
  LegioJob *self = data;

  if (!self->slow)
    {
      self->slow = TRUE;
      g_object_notify_by_pspec (data, properties[PROP_SLOW]);
    }
  g_object_notify_by_pspec (data, properties[PROP_FRACTION]);
  return G_SOURCE_CONTINUE;
}

static void
set_run (LegioJob *self, Run *run)
{
  self->run = run;
  self->slow = FALSE;
  g_clear_handle_id (&self->poll_source, g_source_remove);
  if (run != NULL)
    self->poll_source = g_timeout_add (POLL_MS, poll_progress, self);

  /* Frozen, so that the job stays alive if a handler closes its owner. */
  g_object_freeze_notify (G_OBJECT (self));
  legio_notify_all (self, properties, N_PROPS);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
on_task_done (GObject *source, GAsyncResult *task, gpointer self)
{
  const Run *run = g_task_get_task_data (G_TASK (task));
  g_autoptr (GError) error = NULL;
  gpointer result = g_task_propagate_pointer (G_TASK (task), &error);

  /* A job cancels its run as it is disposed, so `self` is valid only if it was not cancelled. */
  if (!legio_progress_is_cancelled (&run->progress))
    {
      g_object_freeze_notify (g_object_ref (self));
      set_run (self, NULL);
      g_signal_emit (self, finished_signal, 0, result, error);
      g_object_thaw_notify (self);
      g_object_unref (self);
    }

  if (result != NULL && run->work->free_result != NULL)
    run->work->free_result (result);
  if (run->work->free_input != NULL)
    run->work->free_input (run->input);
  if (run->application != NULL)
    g_application_release (run->application);
}

void
legio_job_start (LegioJob *self, const LegioWork *work, gpointer input)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_task_done, self);
  Run *run = g_memdup2 (&(Run){ work, input, g_application_get_default () }, sizeof (Run));

  if (self->run != NULL)
    legio_progress_cancel (&self->run->progress);
  g_task_set_task_data (task, run, g_free);
  if (run->application != NULL)
    g_application_hold (run->application);
  set_run (self, run);
  g_task_run_in_thread (task, run_in_thread);
}

void
legio_job_cancel (LegioJob *self)
{
  if (self->run == NULL)
    return;
  legio_progress_cancel (&self->run->progress);
  set_run (self, NULL);
}

gboolean
legio_job_is_running (LegioJob *self)
{
  return self->run != NULL;
}

gboolean
legio_job_is_slow (LegioJob *self)
{
  return self->slow;
}

static void
legio_job_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioJob *self = LEGIO_JOB (object);

  switch (id)
    {
    case PROP_RUNNING:
      g_value_set_boolean (value, self->run != NULL);
      break;
    case PROP_SLOW:
      g_value_set_boolean (value, self->slow);
      break;
    case PROP_FRACTION:
      g_value_set_double (
          value, self->run != NULL ? legio_progress_get_fraction (&self->run->progress) : 0);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_job_dispose (GObject *object)
{
  legio_job_cancel (LEGIO_JOB (object));
  G_OBJECT_CLASS (legio_job_parent_class)->dispose (object);
}

static void
legio_job_class_init (LegioJobClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = legio_job_get_property;
  object_class->dispose = legio_job_dispose;

  properties[PROP_RUNNING] = legio_derived_boolean ("running");
  properties[PROP_SLOW] = legio_derived_boolean ("slow");
  properties[PROP_FRACTION] =
      g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, LEGIO_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  finished_signal =
      g_signal_new ("finished", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                    G_TYPE_NONE, 2, G_TYPE_POINTER, G_TYPE_ERROR | G_SIGNAL_TYPE_STATIC_SCOPE);
}

static void
legio_job_init (LegioJob *self)
{
}

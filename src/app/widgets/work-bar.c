/* SPDX-License-Identifier: MIT */

#include "app/widgets/work-bar.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/job-progress.h"

/* The key under which a window has its bar. */
#define BAR_KEY "legio-work-bar"

/* An errand in the queue. It is counted, since a thread that was stopped may still be using it. */
typedef struct {
  LegioErrand errand;
  GtkWidget *owner;
  guint generation; /* the catalog's, when the job started */
  gpointer result;  /* from its last run */
} Task;

struct _LegioWorkBar {
  GtkBox parent_instance;

  GtkLabel *message;
  LegioJob *job;

  Task *current; /* NULL unless the job is running */
  GQueue waiting;
};

G_DEFINE_FINAL_TYPE (LegioWorkBar, legio_work_bar, GTK_TYPE_BOX)

static void
task_clear_result (Task *task)
{
  if (task->result != NULL && task->errand.kind->work.free_result != NULL)
    task->errand.kind->work.free_result (task->result);
  task->result = NULL;
}

static void
task_clear (gpointer data)
{
  Task *task = data;

  task_clear_result (task);
  if (task->errand.kind->work.free_input != NULL)
    task->errand.kind->work.free_input (task->errand.input);
  g_free (task->errand.message);
}

static void
task_unref (gpointer task)
{
  g_rc_box_release_full (task, task_clear);
}

static gpointer
task_run (gpointer data, LegioProgress *progress, GError **error)
{
  Task *task = data;

  task->result = task->errand.kind->work.run (task->errand.input, progress, error);
  return task->result;
}

static void
start_next (LegioWorkBar *self)
{
  static const LegioWork work = { task_run, task_unref };

  if (self->current != NULL || g_queue_is_empty (&self->waiting))
    return;

  self->current = g_queue_pop_head (&self->waiting);
  self->current->generation = legio_catalog_get_generation (self->current->errand.catalog);
  gtk_label_set_text (self->message, self->current->errand.message);
  legio_job_start (self->job, &work, g_rc_box_acquire (self->current));
}

/* After a reload of the catalog the work is done again, since it may have got an old rule set. */
static void
on_finished (LegioWorkBar *self, gpointer result, const GError *error)
{
  Task *task = g_steal_pointer (&self->current);

  if (task->generation != legio_catalog_get_generation (task->errand.catalog))
    {
      task_clear_result (task);
      g_queue_push_head (&self->waiting, task);
      return;
    }
  task->errand.kind->finished (task->owner, result, error);
  task_unref (task);
}

static void
on_running_changed (LegioWorkBar *self)
{
  Task *stopped = legio_job_is_running (self->job) ? NULL : g_steal_pointer (&self->current);

  if (stopped != NULL && stopped->errand.kind->stopped != NULL)
    stopped->errand.kind->stopped (stopped->owner);
  g_clear_pointer (&stopped, task_unref);
  start_next (self);
}

/* NULL stands for any owner, or any kind. */
static gboolean
task_matches (const Task *task, const GtkWidget *owner, const LegioErrandKind *kind)
{
  return (owner == NULL || task->owner == owner) && (kind == NULL || task->errand.kind == kind);
}

static void
drop_tasks (LegioWorkBar *self, const GtkWidget *owner, const LegioErrandKind *kind)
{
  for (guint left = self->waiting.length; left > 0; left--)
    {
      Task *task = g_queue_pop_head (&self->waiting);

      if (task_matches (task, owner, kind))
        task_unref (task);
      else
        g_queue_push_tail (&self->waiting, task);
    }

  if (self->current != NULL && task_matches (self->current, owner, kind))
    {
      g_clear_pointer (&self->current, task_unref);
      legio_job_cancel (self->job);
    }
}

static void
on_owner_destroyed (LegioWorkBar *self, GtkWidget *owner)
{
  drop_tasks (self, owner, NULL);
}

static void
run_at_once (Task *task)
{
  g_autoptr (GError) error = NULL;
  gpointer result = task_run (task, NULL, &error);

  task->errand.kind->finished (task->owner, result, error);
  task_unref (task);
}

void
legio_errand_start (GtkWidget *owner, LegioErrand errand)
{
  GtkRoot *window = gtk_widget_get_root (owner);
  LegioWorkBar *self = window != NULL ? g_object_get_data (G_OBJECT (window), BAR_KEY) : NULL;
  Task *task = g_rc_box_new (Task);

  *task = (Task){ errand, owner };
  if (self != NULL && errand.kind->replaces)
    drop_tasks (self, owner, errand.kind);
  if (self == NULL || (errand.is_quick && !legio_work_bar_is_busy (self)))
    {
      run_at_once (task);
      return;
    }

  g_signal_handlers_disconnect_by_func (owner, on_owner_destroyed, self);
  legio_connect (owner, "destroy", on_owner_destroyed, self);
  g_queue_push_tail (&self->waiting, task);
  start_next (self);
}

gboolean
legio_work_bar_is_busy (LegioWorkBar *self)
{
  return self->current != NULL;
}

void
legio_work_bar_stop_all (LegioWorkBar *self)
{
  drop_tasks (self, NULL, NULL);
}

static void
legio_work_bar_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (legio_work_bar_parent_class)->root (widget);
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), BAR_KEY, widget);
}

static void
legio_work_bar_unroot (GtkWidget *widget)
{
  g_object_set_data (G_OBJECT (gtk_widget_get_root (widget)), BAR_KEY, NULL);
  GTK_WIDGET_CLASS (legio_work_bar_parent_class)->unroot (widget);
}

static void
legio_work_bar_dispose (GObject *object)
{
  legio_work_bar_stop_all (LEGIO_WORK_BAR (object));
  gtk_widget_dispose_template (GTK_WIDGET (object), LEGIO_TYPE_WORK_BAR);
  G_OBJECT_CLASS (legio_work_bar_parent_class)->dispose (object);
}

static void
legio_work_bar_class_init (LegioWorkBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_work_bar_dispose;
  widget_class->root = legio_work_bar_root;
  widget_class->unroot = legio_work_bar_unroot;

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("widgets/work-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioWorkBar, message);
  gtk_widget_class_bind_template_child (widget_class, LegioWorkBar, job);
  gtk_widget_class_bind_template_callback (widget_class, on_finished);
  gtk_widget_class_bind_template_callback (widget_class, on_running_changed);
}

static void
legio_work_bar_init (LegioWorkBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

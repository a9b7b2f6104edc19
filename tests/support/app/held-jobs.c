/* SPDX-License-Identifier: MIT */

#include "tests/support/app/held-jobs.h"

#include <gio/gio.h>

typedef struct {
  GTask *task;
  GTaskThreadFunc run;
} HeldJob;

static gboolean holding;
static GQueue held;
static int n_unfinished;

/* In whichever thread lets go of the task last. */
static void
count_finished (gpointer data, GObject *task)
{
  g_atomic_int_add (&n_unfinished, -1);
}

/* The linker sends Legio's jobs through here. NOLINTBEGIN(bugprone-reserved-identifier) */
__typeof__ (g_task_run_in_thread) __real_g_task_run_in_thread;
__typeof__ (g_task_run_in_thread) __wrap_g_task_run_in_thread;

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc run)
{
  g_atomic_int_inc (&n_unfinished);
  g_object_weak_ref (G_OBJECT (task), count_finished, NULL);
  if (holding)
    g_queue_push_tail (&held, g_memdup2 (&(HeldJob){ g_object_ref (task), run }, sizeof (HeldJob)));
  else
    __real_g_task_run_in_thread (task, run);
}
/* NOLINTEND(bugprone-reserved-identifier) */

int
legio_jobs_count_unfinished (void)
{
  return g_atomic_int_get (&n_unfinished);
}

void
legio_jobs_hold (void)
{
  holding = TRUE;
}

void
legio_jobs_run_held (void)
{
  for (HeldJob *job; (job = g_queue_pop_head (&held)) != NULL; g_free (job))
    {
      job->run (job->task, g_task_get_source_object (job->task), g_task_get_task_data (job->task),
                g_task_get_cancellable (job->task));
      g_object_unref (job->task);
    }
}

void
legio_jobs_release (void)
{
  holding = FALSE;
  legio_jobs_run_held ();
}

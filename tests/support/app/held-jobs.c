/* SPDX-License-Identifier: MIT */

#include "tests/support/app/held-jobs.h"

#include <gio/gio.h>

typedef struct {
  GTask *task;
  GTaskThreadFunc run;
} HeldJob;

static gboolean holding;
static GQueue held;

/* The linker sends Legio's jobs through here. NOLINTBEGIN(bugprone-reserved-identifier) */
__typeof__ (g_task_run_in_thread) __real_g_task_run_in_thread;
__typeof__ (g_task_run_in_thread) __wrap_g_task_run_in_thread;

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc run)
{
  if (holding)
    g_queue_push_tail (&held, g_memdup2 (&(HeldJob){ g_object_ref (task), run }, sizeof (HeldJob)));
  else
    __real_g_task_run_in_thread (task, run);
}
/* NOLINTEND(bugprone-reserved-identifier) */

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

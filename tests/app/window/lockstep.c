/* SPDX-License-Identifier: MIT */

#include "tests/app/window/lockstep.h"

#include "tests/support/app/driver.h"

#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

#define NANOSECONDS_A_SECOND G_GINT64_CONSTANT (1000000000)
#define STEP (NANOSECONDS_A_SECOND / 4)

typedef struct {
  GTask *task;
  GTaskThreadFunc run;
} WaitingJob;

static _Atomic gint64 stopped_at; /* 0 while the clock runs */
static _Atomic gint64 lead;       /* over the system's clock, so that this one never goes back */
static GQueue waiting_jobs;

static gint64
read_system_clock (clockid_t clock)
{
  struct timespec time;

  syscall (SYS_clock_gettime, clock, &time);
  return time.tv_sec * NANOSECONDS_A_SECOND + time.tv_nsec;
}

/* Takes the place of the C library's, for GLib and GTK too. */
int
clock_gettime (clockid_t clock_id, struct timespec *tp) /* NOLINT(readability-inconsistent-*) */
{
  gint64 now = read_system_clock (clock_id);

  if (clock_id == CLOCK_MONOTONIC)
    now = stopped_at != 0 ? stopped_at : now + lead;
  *tp = (struct timespec){ now / NANOSECONDS_A_SECOND, now % NANOSECONDS_A_SECOND };
  return 0;
}

/* The linker sends Legio's jobs through here. NOLINTBEGIN(bugprone-reserved-identifier) */
__typeof__ (g_task_run_in_thread) __real_g_task_run_in_thread;
__typeof__ (g_task_run_in_thread) __wrap_g_task_run_in_thread;

void
__wrap_g_task_run_in_thread (GTask *task, GTaskThreadFunc run)
{
  if (stopped_at == 0)
    __real_g_task_run_in_thread (task, run);
  else
    g_queue_push_tail (&waiting_jobs,
                       g_memdup2 (&(WaitingJob){ g_object_ref (task), run }, sizeof (WaitingJob)));
}
/* NOLINTEND(bugprone-reserved-identifier) */

static void
run_waiting_jobs (void)
{
  for (WaitingJob *job; (job = g_queue_pop_head (&waiting_jobs)) != NULL; g_free (job))
    {
      job->run (job->task, g_task_get_source_object (job->task), g_task_get_task_data (job->task),
                g_task_get_cancellable (job->task));
      g_object_unref (job->task);
    }
}

void
legio_lockstep_begin (void)
{
  stopped_at = read_system_clock (CLOCK_MONOTONIC) + lead;
}

void
legio_lockstep_advance (void)
{
  stopped_at += STEP;
  run_waiting_jobs ();
  legio_drive_settle ();
}

void
legio_lockstep_end (void)
{
  lead = stopped_at - read_system_clock (CLOCK_MONOTONIC);
  stopped_at = 0;
  run_waiting_jobs ();
}

/* SPDX-License-Identifier: MIT */

#include "tests/app/window/lockstep.h"

#include "tests/support/app/driver.h"
#include "tests/support/app/held-jobs.h"

#include <stdatomic.h>
#include <sys/syscall.h>
#include <unistd.h>

#define NANOSECONDS_A_SECOND G_GINT64_CONSTANT (1000000000)
#define STEP (NANOSECONDS_A_SECOND / 4)

static _Atomic gint64 stopped_at; /* 0 while the clock runs */
static _Atomic gint64 lead;       /* over the system's clock, so that this one never goes back */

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

void
legio_lockstep_begin (void)
{
  stopped_at = read_system_clock (CLOCK_MONOTONIC) + lead;
  legio_jobs_hold ();
}

void
legio_lockstep_advance (void)
{
  legio_drive_await_window_manager ();
  stopped_at += STEP;
  legio_jobs_run_held ();
  legio_drive_settle ();
}

void
legio_lockstep_end (void)
{
  lead = stopped_at - read_system_clock (CLOCK_MONOTONIC);
  stopped_at = 0;
  legio_jobs_release ();
}

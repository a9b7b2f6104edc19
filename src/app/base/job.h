/* SPDX-License-Identifier: MIT */

/* The one form of slow work in the app: a function that runs in a worker thread, reports progress
 * and can be cancelled. A widget owns a job, usually as an object in its template, so the work is
 * cancelled when the widget goes.
 *
 * Properties:
 *   running   the work has started, and has neither finished nor been cancelled
 *   slow      it has been running long enough to show progress
 *   fraction  how much is done, from 0 to 1; 0 while that is not known
 *
 * It emits `finished` with the result and a GError, both borrowed and one of them NULL. Work that
 * was cancelled emits nothing. The properties are notified after `finished`, so a handler of
 * `notify::running` sees the result, or that there will be none. The app does not exit until the
 * thread has returned. */

#pragma once

#include "core/base/progress.h"

#include <gio/gio.h>

#define LEGIO_TYPE_JOB (legio_job_get_type ())
G_DECLARE_FINAL_TYPE (LegioJob, legio_job, LEGIO, JOB, GObject)

/* A kind of work. `run` may touch only its input, the catalog and what never changes, so not a
 * widget. Either of the others may be NULL, and both are called in the main thread. */
typedef struct {
  gpointer (*run) (gpointer input, LegioProgress *progress, GError **error);
  GDestroyNotify free_input;
  GDestroyNotify free_result;
} LegioWork;

/* Takes `input`, and first cancels any work that is still running. */
void legio_job_start (LegioJob *self, const LegioWork *work, gpointer input);
void legio_job_cancel (LegioJob *self);
gboolean legio_job_is_running (LegioJob *self);
gboolean legio_job_is_slow (LegioJob *self);

/* SPDX-License-Identifier: MIT */

/* A progress bar and a Stop button for the LegioJob in its `job` property. It is visible only while
 * that job is slow. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_JOB_PROGRESS (legio_job_progress_get_type ())
G_DECLARE_FINAL_TYPE (LegioJobProgress, legio_job_progress, LEGIO, JOB_PROGRESS, GtkBox)

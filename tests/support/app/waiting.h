/* SPDX-License-Identifier: MIT */

/* Runs the app's main loop until something has happened. Nothing here waits for a time. */

#pragma once

#include <gtk/gtk.h>

/* Runs the main loop until nothing is pending. */
void legio_drive_drain (void);

/* Runs the main loop until the window has been drawn and nothing is pending. */
void legio_drive_settle (void);

/* The same, once every job has ended, and those that it led to. */
void legio_drive_finish_jobs (void);

/* Waits until the windows that were opened or closed so far have given and taken the keyboard. Keys
 * and clicks do so by themselves. */
void legio_drive_await_window_manager (void);

/* Runs the main loop until `condition` holds, or fails the test. */
#define legio_drive_await(condition)                                                               \
  for (const gint64 since = g_get_monotonic_time (); !(condition);)                                \
  legio_drive_wait (since, #condition)
void legio_drive_wait (gint64 since, const char *awaited);

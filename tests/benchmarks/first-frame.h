/* SPDX-License-Identifier: MIT */

/* For a program that is timed to its first frame. */

#pragma once

#include <gtk/gtk.h>

/* Once the application's first window is drawn, prints the peak memory in KiB and exits. It
 * exits with a failure if `is_complete`, which may be NULL, refuses the window as it was drawn. */
typedef gboolean (*LegioWindowTest) (GtkWindow *window);
void legio_bench_exit_after_first_frame (GtkApplication *application, LegioWindowTest is_complete);

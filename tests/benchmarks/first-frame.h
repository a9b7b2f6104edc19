/* SPDX-License-Identifier: MIT */

/* For a program that is timed to its first frame. */

#pragma once

#include <gtk/gtk.h>

/* Once the application's first window is drawn, prints the peak memory in KiB and exits. */
void legio_bench_exit_after_first_frame (GtkApplication *application);

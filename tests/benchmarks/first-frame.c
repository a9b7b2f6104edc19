/* SPDX-License-Identifier: MIT */

#include "tests/benchmarks/first-frame.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static LegioWindowTest window_test;

static void
on_painted (GdkFrameClock *clock, GtkWindow *window)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  printf ("%ld\n", usage.ru_maxrss);
  fflush (stdout);
  _Exit (window_test == NULL || window_test (window) ? EXIT_SUCCESS : EXIT_FAILURE);
}

static void
on_realized (GtkWidget *window)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "paint", G_CALLBACK (on_painted),
                          window);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}

void
legio_bench_exit_after_first_frame (GtkApplication *application, LegioWindowTest is_complete)
{
  window_test = is_complete;
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
}

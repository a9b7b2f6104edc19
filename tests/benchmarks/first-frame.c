/* SPDX-License-Identifier: MIT */

#include "tests/benchmarks/first-frame.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

static void
on_painted (void)
{
  struct rusage usage;

  getrusage (RUSAGE_SELF, &usage);
  printf ("%ld\n", usage.ru_maxrss);
  fflush (stdout);
  _Exit (EXIT_SUCCESS);
}

static void
on_realized (GtkWidget *window)
{
  g_signal_connect_after (gtk_widget_get_frame_clock (window), "paint", on_painted, NULL);
}

static void
on_window_added (GtkApplication *application, GtkWindow *window)
{
  g_signal_connect_after (window, "realize", G_CALLBACK (on_realized), NULL);
}

void
legio_bench_exit_after_first_frame (GtkApplication *application)
{
  g_signal_connect (application, "window-added", G_CALLBACK (on_window_added), NULL);
}

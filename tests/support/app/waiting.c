/* SPDX-License-Identifier: MIT */

#include "tests/support/app/waiting.h"

#include "tests/support/app/held-jobs.h"
#include "tests/support/asserts.h"

#include <gdk/x11/gdkx.h>

/* Only a test that is failing waits this long. */
#define PATIENCE (30 * G_TIME_SPAN_SECOND)

static GtkWidget *
get_window (void)
{
  return GTK_WIDGET (
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())));
}

void
legio_drive_drain (void)
{
  gdk_display_sync (gdk_display_get_default ());
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
legio_drive_wait (gint64 since, const char *awaited)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    fail_msg ("Gave up waiting for: %s", awaited);
  g_usleep (2 * G_TIME_SPAN_MILLISECOND);
  legio_drive_drain ();
}

void
legio_drive_settle (void)
{
  GdkFrameClock *clock;
  gint64 frame;

  legio_drive_await (gtk_widget_get_mapped (get_window ()));
  clock = gtk_widget_get_frame_clock (get_window ());
  frame = gdk_frame_clock_get_frame_counter (clock);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  legio_drive_await (gdk_frame_clock_get_frame_counter (clock) > frame);
}

void
legio_drive_finish_jobs (void)
{
  do
    {
      legio_drive_await (legio_jobs_count_unfinished () == 0);
      legio_drive_settle ();
    }
  while (legio_jobs_count_unfinished () > 0);
}

static int
get_x_width (Display *display, Window window)
{
  XWindowAttributes attributes;

  XGetWindowAttributes (display, window, &attributes);
  return attributes.width;
}

/* It takes requests in order, so once it has resized this window it has seen to the earlier ones.
 * The second time is for those that GTK made in answer. */
void
legio_drive_await_window_manager (void)
{
  Display *display = gdk_x11_display_get_xdisplay (gdk_display_get_default ());
  const Window probe =
      XCreateSimpleWindow (display, DefaultRootWindow (display), 0, 0, 1, 1, 0, 0, 0);

  for (int width = 2; width <= 3; width++)
    {
      XResizeWindow (display, probe, width, 1);
      legio_drive_await (get_x_width (display, probe) == width);
      legio_drive_drain ();
    }
  XDestroyWindow (display, probe);
}

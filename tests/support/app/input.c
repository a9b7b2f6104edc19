/* SPDX-License-Identifier: MIT */

#include "tests/support/app/input.h"

#include "tests/support/app/waiting.h"
#include "tests/support/support.h"

#include <gdk/x11/gdkx.h>

static void
xdotool (const char *const *argv)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_drive_await_window_manager ();
  run = legio_test_spawn (NULL, argv);
  assert_int_equal (run->status, 0);
  legio_drive_drain ();
}

#define XDOTOOL(...) xdotool ((const char *[]){ "xdotool", __VA_ARGS__, NULL })

void
legio_drive_point (GtkWidget *widget, graphene_point_t point)
{
  GtkNative *native = gtk_widget_get_native (widget);
  g_autofree char *window =
      g_strdup_printf ("%lu", gdk_x11_surface_get_xid (gtk_native_get_surface (native)));
  graphene_point_t place;
  double x;
  double y;

  assert_true (gtk_widget_compute_point (widget, GTK_WIDGET (native), &point, &place));
  gtk_native_get_surface_transform (native, &x, &y);
  XDOTOOL ("mousemove", "--window", window, legio_points_plain ((int) (x + place.x) * LEGIO_POINT),
           legio_points_plain ((int) (y + place.y) * LEGIO_POINT));
  legio_drive_settle ();
}

static void
point_at (GtkWidget *widget, int offset)
{
  legio_drive_settle ();
  legio_drive_point (widget,
                     (graphene_point_t){ (float) gtk_widget_get_width (widget) / 2 + (float) offset,
                                         (float) gtk_widget_get_height (widget) / 2 });
}

/* The window manager holds each press back until it has seen it. */
void
legio_drive_button (gboolean down)
{
  XDOTOOL (down ? "mousedown" : "mouseup", "1");
  legio_drive_await_window_manager ();
}

void
legio_drive_click (GtkWidget *widget)
{
  point_at (widget, 0);
  XDOTOOL ("click", "1");
  legio_drive_await_window_manager ();
}

void
legio_drive_drag (GtkWidget *from, GtkWidget *to)
{
  point_at (from, 0);
  legio_drive_button (TRUE);
  /* GTK takes a quicker movement for a slip of the hand. */
  g_usleep (200 * G_TIME_SPAN_MILLISECOND);
  for (int offset = 10; offset <= 30; offset += 10)
    point_at (from, offset);
  for (int offset = 4; offset >= 0; offset--)
    point_at (to, offset);
  legio_drive_button (FALSE);
}

void
legio_drive_key (const char *key)
{
  XDOTOOL ("key", key);
}

void
legio_drive_type (const char *text)
{
  XDOTOOL ("type", text);
}

/* A search also fails if any window goes while it is looking. */
static gboolean
activate_window (const char *title)
{
  g_autoptr (LegioTestRun) run = legio_test_program ("xdotool", "search", "--onlyvisible", "--name",
                                                     title, "windowactivate", "--sync");

  return run->status == 0;
}

void
legio_drive_key_in (const char *title, const char *key)
{
  legio_drive_await (activate_window (title));
  legio_drive_key (key);
}

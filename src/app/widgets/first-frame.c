/* SPDX-License-Identifier: MIT */

#include "app/widgets/first-frame.h"

typedef struct {
  GtkWidget *widget;
  void (*function) (GtkWidget *widget);
} Call;

static void
make_call (gpointer data)
{
  g_autofree Call *call = data;

  if (gtk_widget_get_realized (call->widget))
    call->function (call->widget);
  g_object_unref (call->widget);
}

/* Ticks come before a frame is drawn, and idle calls after it. */
static gboolean
on_tick (GtkWidget *widget, GdkFrameClock *clock, gpointer function)
{
  g_idle_add_once (make_call,
                   g_memdup2 (&(Call){ g_object_ref (widget), function }, sizeof (Call)));
  return G_SOURCE_REMOVE;
}

void
legio_after_next_frame (gpointer widget, void (*function) (GtkWidget *widget))
{
  gtk_widget_add_tick_callback (widget, on_tick, function, NULL);
}

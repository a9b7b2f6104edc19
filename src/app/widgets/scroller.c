/* SPDX-License-Identifier: MIT */

#include "app/widgets/scroller.h"

#include "app/base/signals.h"

#define STATE_KEY "legio-scroller-state"

enum { NEVER_FITTED, WAITING, FITTED };

static gboolean
fit (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (widget);
  GtkWidget *content = gtk_scrolled_window_get_child (scroller);
  const int width = gtk_widget_get_width (gtk_widget_get_parent (widget));
  int least_width;
  int height;

  g_object_set_data (G_OBJECT (scroller), STATE_KEY, GINT_TO_POINTER (FITTED));
  if (width == 0)
    return G_SOURCE_REMOVE;

  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
  gtk_widget_measure (content, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), NULL, &height,
                      NULL, NULL);
  gtk_scrolled_window_set_min_content_height (
      scroller, MIN (height, gtk_scrolled_window_get_max_content_height (scroller)));
  return G_SOURCE_REMOVE;
}

void
legio_scroller_fit (GtkScrolledWindow *scroller)
{
  const int state = GPOINTER_TO_INT (g_object_get_data (G_OBJECT (scroller), STATE_KEY));

  if (state == NEVER_FITTED)
    legio_connect (gtk_scrolled_window_get_hadjustment (scroller), "notify::page-size",
                   legio_scroller_fit, scroller);
  if (state != WAITING)
    gtk_widget_add_tick_callback (GTK_WIDGET (scroller), fit, NULL, NULL);
  g_object_set_data (G_OBJECT (scroller), STATE_KEY, GINT_TO_POINTER (WAITING));
}

/* SPDX-License-Identifier: MIT */

/* Puts off work that a widget's first frame does not need. */

#pragma once

#include <gtk/gtk.h>

/* Calls `function` once the widget's next frame is drawn, unless the widget has left its window. */
void legio_after_next_frame (gpointer widget, void (*function) (GtkWidget *widget));

/* SPDX-License-Identifier: MIT */

/* A widget's accessible name and its tooltip. */

#pragma once

#include <gtk/gtk.h>

/* Sets the name that a screen reader gives the widget. */
void legio_widget_set_label (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* GTK's own setter waits for a reply from the display each time. `text` may be NULL. */
const char *legio_widget_get_tooltip (gpointer widget);
void legio_widget_set_tooltip (gpointer widget, const char *text);

/* Sets both the tooltip and the accessible name. */
void legio_widget_explain (gpointer widget, const char *text);

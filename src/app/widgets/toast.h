/* SPDX-License-Identifier: MIT */

/* Toasts, asked for by any widget. The request travels up as the action "win.toast", so the widget
 * needs to know nothing of its window. The functions take plain text. */

#pragma once

#include <adwaita.h>

void legio_toast (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Has an Undo button for the edit just made, and is dismissed by the next edit. */
void legio_toast_undo (gpointer widget, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* For a file that was just written. It has a button that opens the file's folder. */
void legio_toast_file (gpointer widget, const char *path, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

/* For a window that shows toasts. `show` gives its parameter to legio_toast_new(). */
void legio_widget_class_take_toasts (GtkWidgetClass *klass, GtkWidgetActionActivateFunc show);
AdwToast *legio_toast_new (GVariant *request);

/* Handles `get-child-position` for a GtkOverlay that has an AdwToastOverlay over its child. It
 * keeps the toasts above every widget with the style class "bottom-bar". */
gboolean legio_toasts_place (GtkOverlay *overlay, GtkWidget *toasts, GdkRectangle *area);

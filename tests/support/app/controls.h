/* SPDX-License-Identifier: MIT */

/* Finds what a player can operate. */

#pragma once

#include <gtk/gtk.h>

/* Of GtkWidget, borrowed: the controls on the screen within a widget, or in any window for NULL.
 * A control's own inner parts are left out, and so are GTK's window buttons and menus. */
GPtrArray *legio_list_controls (gpointer within);

/* Its type and those above it, for a message. */
char *legio_describe_control (GtkWidget *control);

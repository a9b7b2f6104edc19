/* SPDX-License-Identifier: MIT */

/* The manual: the pages of docs, which data/help compiles into the app. A place in it is written as
 * the pages link to one another: a file's name, perhaps followed by "#" and a heading's anchor. */

#pragma once

#include <adwaita.h>

#define LEGIO_TYPE_MANUAL_WINDOW (legio_manual_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioManualWindow, legio_manual_window, LEGIO, MANUAL_WINDOW, AdwWindow)

/* There is one window for the whole app. Returns FALSE if the manual has no such place. */
gboolean legio_manual_show (const char *place);

/* Makes F1 in a dialog show that place, which is borrowed. */
void legio_manual_add_shortcut (gpointer dialog, const char *place);

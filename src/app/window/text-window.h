/* SPDX-License-Identifier: MIT */

/* A page's document as read-only text: for those who cannot see a map or a heat map, and for anyone
 * who wants to quote from it. */

#pragma once

#include <adwaita.h>

#define LEGIO_TYPE_TEXT_WINDOW (legio_text_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioTextWindow, legio_text_window, LEGIO, TEXT_WINDOW, AdwWindow)

GtkWindow *legio_text_window_new (const char *title, const char *text);

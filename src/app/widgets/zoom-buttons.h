/* SPDX-License-Identifier: MIT */

/* The buttons that zoom a map out, fit it and zoom it in, by the action `map.zoom`. */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_ZOOM_BUTTONS (legio_zoom_buttons_get_type ())
G_DECLARE_FINAL_TYPE (LegioZoomButtons, legio_zoom_buttons, LEGIO, ZOOM_BUTTONS, GtkBox)

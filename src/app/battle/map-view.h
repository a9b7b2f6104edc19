/* SPDX-License-Identifier: MIT */

/* The editable map. The mouse and the keyboard move one cursor, and pick up and put down the
 * counter or terrain piece under it. Its `open-document` property is the battle, and is set once.
 */

#pragma once

#include <gtk/gtk.h>

#define LEGIO_TYPE_MAP_VIEW (legio_map_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioMapView, legio_map_view, LEGIO, MAP_VIEW, GtkBox)

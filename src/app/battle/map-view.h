/* SPDX-License-Identifier: MIT */

/* The map as the player handles it. The mouse and the keyboard move one cursor, and pick up and put
 * down whatever is under it. */

#pragma once

#include "app/documents/open-document.h"
#include "core/battlefield/battle.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_MAP_VIEW (legio_map_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioMapView, legio_map_view, LEGIO, MAP_VIEW, GtkBox)

void legio_map_view_set_open_document (LegioMapView *self, LegioOpenDocument *open_document);

/* SPDX-License-Identifier: MIT */

/* The widget that draws a battle's map. The landscape and the counters are cached as textures, so
 * moving the cursor redraws only the overlay. It handles no input: see map-view.h. */

#pragma once

#include "app/battle/map-hand.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_MAP_CANVAS (legio_map_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LegioMapCanvas, legio_map_canvas, LEGIO, MAP_CANVAS, GtkWidget)

/* `hand` has the battle, and must outlive the canvas. `hover` may be LEGIO_NOWHERE. */
void legio_map_canvas_show (LegioMapCanvas *self, const LegioHand *hand, LegioCell hover);

/* The nearest cell to a point of the widget. Returns whether the point is on the table. */
gboolean legio_map_canvas_find_cell (LegioMapCanvas *self, double x, double y, LegioCell *cell);
graphene_point_t legio_map_canvas_locate (LegioMapCanvas *self, LegioCell cell);

/* The cached texture; NULL before the first frame. */
GdkTexture *legio_map_canvas_get_landscape (LegioMapCanvas *self);

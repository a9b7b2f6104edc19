/* SPDX-License-Identifier: MIT */

/* Draws a battle's map with what the player's hand is doing on it. It edits nothing: see
 * map-view.h. */

#pragma once

#include "app/battle/map-hand.h"
#include "app/widgets/zooming-map.h"

#define LEGIO_TYPE_MAP_CANVAS (legio_map_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LegioMapCanvas, legio_map_canvas, LEGIO, MAP_CANVAS, LegioZoomingMap)

/* `hand` has the battle that the canvas was set to, and must outlive the canvas. `hover` may be
 * LEGIO_NOWHERE. */
void legio_map_canvas_show (LegioMapCanvas *self, const LegioHand *hand, LegioCell hover);

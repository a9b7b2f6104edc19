/* SPDX-License-Identifier: MIT */

/* Draws what a hand is doing over a battle's map, in the coordinates of print/render/map/map.h. */

#pragma once

#include "app/battle/map-hand.h"

#include <cairo.h>

/* `hover` is the cell under the pointer, or LEGIO_NOWHERE. */
void legio_map_overlay_draw (cairo_t *cr, const LegioHand *hand, LegioCell hover);

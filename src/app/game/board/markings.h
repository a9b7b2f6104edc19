/* SPDX-License-Identifier: MIT */

/* What a selection adds to the map: reach, fields of fire, shots, odds and the move being shown. */

#pragma once

#include "app/game/selection.h"
#include "print/render/map/counters.h"

/* The first goes under the counters, and the second over them. */
void legio_mark_ground (cairo_t *cr, const LegioSelection *selection);
void legio_mark_counters (cairo_t *cr, LegioCounterPainter *painter,
                          const LegioSelection *selection);

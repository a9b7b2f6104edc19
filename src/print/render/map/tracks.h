/* SPDX-License-Identifier: MIT */

/* What a stretch of a game leaves on the map, beneath the counters: a line for each move, a dotted
 * one for falling back, and a cross where a unit was lost. */

#pragma once

#include "core/game/event.h"

#include <cairo.h>

/* `events` are of LegioEvent. */
void legio_draw_tracks (cairo_t *cr, const LegioBoard *board, const GArray *events);

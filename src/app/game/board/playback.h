/* SPDX-License-Identifier: MIT */

/* Orders as they are shown happening: moves slide and hits flash. It is a queue of scenes, each of
 * which goes from one position to the next. */

#pragma once

#include "core/game/game.h"
#include "print/render/map/counters.h"

typedef struct LegioPlayback LegioPlayback;

LegioPlayback *legio_playback_new (void);
void legio_playback_free (LegioPlayback *playback);

/* Queues the orders that `after` has beyond `before`, which must be its own past. */
void legio_playback_add (LegioPlayback *playback, const LegioGame *before, const LegioGame *after);
void legio_playback_skip (LegioPlayback *playback);

void legio_playback_advance (LegioPlayback *playback, double seconds);

/* In seconds. It is 0 when there is nothing to show. */
double legio_playback_get_time_left (const LegioPlayback *playback);

/* Draws every counter as it now is. There must be time left. */
void legio_playback_draw (const LegioPlayback *playback, LegioCounterPainter *painter, cairo_t *cr);

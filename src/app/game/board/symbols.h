/* SPDX-License-Identifier: MIT */

/* The colours and arrows of what is drawn over a game's map, in the coordinates of map.h. */

#pragma once

#include "print/render/map/brush.h"

#define LEGIO_COLOUR_CHOICE 0x1c71d8
#define LEGIO_COLOUR_ATTACK 0xc01c28
#define LEGIO_COLOUR_SHOT 0xb85400
#define LEGIO_COLOUR_WHITE 0xffffff

/* From one counter to another, and clear of both. */
void legio_paint_arrow (const LegioBrush *brush, LegioVector from, LegioVector to, guint32 colour,
                        double alpha);

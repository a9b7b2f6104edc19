/* SPDX-License-Identifier: MIT */

/* Woods, hills and the other pieces that are not paths. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

/* Pieces of one kind that touch are drawn as one. */
void legio_paint_areas (const LegioBrush *brush, const LegioBattle *battle);

/* SPDX-License-Identifier: MIT */

/* Woods, hills, houses and the other pieces that cover whole cells. Each has a pattern of its own,
 * so that it can be told apart without its colour. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

void legio_paint_area (const LegioBrush *brush, const LegioPiece *piece);

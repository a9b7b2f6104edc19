/* SPDX-License-Identifier: MIT */

/* Woods, hills and the other pieces that are not paths. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

/* Pieces of one kind that touch are drawn as one. */
void legio_paint_areas (const LegioBrush *brush, const LegioBattle *battle);

/* Fills the whole cell in the colours of an area. Does nothing for NULL, or for a path. */
void legio_paint_footing (const LegioBrush *brush, LegioCell cell, const LegioTerrainKind *kind);

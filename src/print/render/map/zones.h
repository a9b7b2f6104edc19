/* SPDX-License-Identifier: MIT */

/* The deployment zones that a scenario gives. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

/* Draws nothing for a side that deploys in the usual rows. */
void legio_paint_zone (const LegioBrush *brush, const LegioBattle *battle, LegioSide side,
                       guint32 colour);

/* SPDX-License-Identifier: MIT */

/* The open ground between the pieces. It is faint, so as not to be mistaken for terrain. */

#pragma once

#include "print/render/map/brush.h"

/* Fills the current clip, whose far corner is `extent`. */
void legio_paint_ground (const LegioBrush *brush, LegioGround ground, LegioVector extent);

/* SPDX-License-Identifier: MIT */

/* Roads, streams and their bridges, drawn as Catmull-Rom splines that keep to their cells. */

#pragma once

#include "core/battlefield/battle.h"
#include "print/render/map/brush.h"

void legio_paint_paths (const LegioBrush *brush, const LegioBattle *battle);

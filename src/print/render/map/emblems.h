/* SPDX-License-Identifier: MIT */

/* The emblem of each arm of service, as the app's icons have it. */

#pragma once

#include "core/rules/rules.h"
#include "print/render/map/brush.h"

/* Fills it in the current colour, `size` across. An arm that is NULL, or has an icon that Legio
 * does not know, gets a question mark. */
void legio_paint_emblem (const LegioBrush *brush, const LegioClass *arm, LegioVector centre,
                         double size);

/* SPDX-License-Identifier: MIT */

/* Short bold labels that are drawn again and again. Each is laid out once, for every scale. */

#pragma once

#include "print/render/map/brush.h"

/* It belongs to the thread that made it. */
typedef struct LegioLettering LegioLettering;

LegioLettering *legio_lettering_new (void);
void legio_lettering_free (LegioLettering *lettering);

/* In the current colour, centred on the point, and smaller than `size` if it would be wider than
 * `room`. */
void legio_lettering_draw (LegioLettering *lettering, const LegioBrush *brush, LegioVector centre,
                           double size, double room, const char *text);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioLettering, legio_lettering_free)

/* SPDX-License-Identifier: MIT */

/* A badge is a word or two in white, on a rounded ground, in the coordinates of map.h. */

#pragma once

#include "print/render/map/brush.h"

void legio_paint_badge (const LegioBrush *brush, LegioVector centre, guint32 colour,
                        const char *text);

/* Its width and height. */
LegioVector legio_badge_measure (const char *text);

/* The badges that have been given places on one map. */
typedef GArray LegioBadges;

LegioBadges *legio_badges_new (void);

/* Where to centre one more, on the line from `from` to `to`: as near to `share` of the way as it
 * can be without covering another, or else where it covers least. */
LegioVector legio_badges_place (LegioBadges *badges, const char *text, LegioVector from,
                                LegioVector to, double share);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioBadges, g_array_unref)

/* SPDX-License-Identifier: MIT */

/* The natural shape of any set of cells, holes and all. Each point has a height, which is roughly
 * how many cells it lies within their edge. The outline is the contour at height 0. */

#pragma once

#include "print/render/map/geometry.h"

#include <cairo.h>

typedef struct LegioRelief LegioRelief;

/* `cells` has at least one LegioCell. `wildness` runs from 0, which follows their edges, to 1. The
 * same cells always give the same shape. */
LegioRelief *legio_relief_new (const LegioGrid *grid, const GArray *cells, double wildness);
void legio_relief_free (LegioRelief *relief);

/* Less than 0 outside the outline. */
double legio_relief_height (const LegioRelief *relief, LegioVector point);

/* The direction straight uphill, of length 1, or of none on the level. */
LegioVector legio_relief_uphill (const LegioRelief *relief, LegioVector point);

/* A GArray of LegioVector for each loop of a contour. */
GPtrArray *legio_relief_find_contour (const LegioRelief *relief, double height);

/* Adds those loops to the current path, as smooth curves. */
void legio_relief_trace (const LegioRelief *relief, cairo_t *cr, double height);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRelief, legio_relief_free)

/* SPDX-License-Identifier: MIT */

/* Pagination: breaks a sheet's blocks into pages and balanced columns. What would spill a few
 * lines on to another page is squeezed, with no smaller type, or else broken earlier. */

#pragma once

#include "core/base/progress.h"
#include "print/render/marks.h"

/* The least share of a page that the end of a section takes, if it began on another. */
#define LEGIO_LEAST_FILL 0.25

/* Adds to `pages` a GArray of marks for each page, all of them within `frame`. It stops
 * early once `progress` is cancelled. */
void legio_flow_sheet (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                       LegioRect frame, const LegioProgress *progress);

/* SPDX-License-Identifier: MIT */

/* Pagination: breaks a sheet's blocks into pages and balanced columns. */

#pragma once

#include "core/base/progress.h"
#include "print/render/marks.h"

/* Adds to `pages` a GArray of marks for each page, all of them within `frame`. It stops
 * early once `progress` is cancelled. */
void legio_flow_sheet (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                       LegioRect frame, const LegioProgress *progress);

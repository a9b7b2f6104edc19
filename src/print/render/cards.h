/* SPDX-License-Identifier: MIT */

/* Lays out cards and labels edge to edge on pages, with crop marks for cutting them out. */

#pragma once

#include "core/base/progress.h"
#include "print/render/marks.h"
#include "print/render/paper.h"

/* Both add to `pages` a GArray of marks for each page, and return the room for its footer. They
 * stop early once `progress` is cancelled. */
LegioRect legio_lay_out_cards (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                               LegioSize paper, const LegioProgress *progress);
LegioRect legio_lay_out_labels (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                                LegioSize paper, const LegioProgress *progress);

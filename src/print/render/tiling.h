/* SPDX-License-Identifier: MIT */

/* Lays out cards or labels edge to edge on pages, with crop marks for cutting them out. */

#pragma once

#include "core/base/progress.h"
#include "print/render/marks.h"
#include "print/render/paper.h"

typedef struct {
  LegioTypesetter *setter;
  const GArray *cards; /* of LegioCard */

  /* Adds one's marks from the origin, and returns its height. */
  double (*place) (GArray *marks, LegioTypesetter *setter, const LegioCard *card, double width);
  double width;
} LegioTiles;

/* Adds to `pages` a GArray of marks for each page, and returns the room for its footer. It stops
 * early once `progress` is cancelled. */
LegioRect legio_tile_cards (GPtrArray *pages, const LegioTiles *tiles, LegioSize paper,
                            const LegioProgress *progress);

/* SPDX-License-Identifier: MIT */

/* A playing card for each unit. */

#pragma once

#include "print/render/tiling.h"

/* Tiles the sheet's cards, as legio_tile_cards() does. */
LegioRect legio_lay_out_cards (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                               LegioSize paper, const LegioProgress *progress);

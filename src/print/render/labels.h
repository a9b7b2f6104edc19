/* SPDX-License-Identifier: MIT */

/* Labels for bases of any width, and the number and name that a card shares with them. A label
 * grows taller rather than cut its text short. */

#pragma once

#include "print/render/tiling.h"

/* Tiles the sheet's cards as labels, as legio_tile_cards() does. */
LegioRect legio_lay_out_labels (GPtrArray *pages, LegioTypesetter *setter, const LegioSheet *sheet,
                                LegioSize paper, const LegioProgress *progress);

/* The unit's number, in a box that is at least `rect`. Returns its width. */
double legio_card_place_badge (GArray *marks, LegioTypesetter *setter, const LegioCard *card,
                               LegioStyle style, LegioRect rect);

/* In `style` if it fits one line, and otherwise wrapped in smaller type. */
const LegioText *legio_card_shape_name (LegioTypesetter *setter, LegioStyle style, const char *name,
                                        double width, guint max_lines);

/* SPDX-License-Identifier: MIT */

/* One label for a base of any width, and the number and name that a card shares with it. A label
 * grows taller rather than cut its text short. */

#pragma once

#include "print/render/marks.h"

/* Both add the label's marks from the origin, and return its height. The second spares the
 * padding, to get more on a page. */
double legio_label_place (GArray *marks, LegioTypesetter *setter, const LegioCard *card,
                          double width);
double legio_label_place_low (GArray *marks, LegioTypesetter *setter, const LegioCard *card,
                              double width);

/* The unit's number, in a box that is at least `rect`. Returns its width. */
double legio_card_place_badge (GArray *marks, LegioTypesetter *setter, const LegioCard *card,
                               LegioStyle style, LegioRect rect);

/* In `style` if it fits one line, and otherwise wrapped in smaller type. */
const LegioText *legio_card_shape_name (LegioTypesetter *setter, LegioStyle style, const char *name,
                                        double width, guint max_lines);

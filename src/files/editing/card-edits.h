/* SPDX-License-Identifier: MIT */

/* The edits that are made from a card, each of which changes its subject alone. They change a copy
 * of the tree that the card was gathered from. */

#pragma once

#include "files/editing/card.h"

/* Call this before changing a figure of a row, modifier or band on the card. If other troops share
 * it, they get a copy, and this one is narrowed to the subject. It keeps its key, and no unit's
 * figures change. */
void legio_figure_card_make_own (const LegioFigureCard *card, LegioElement *element);

/* The row or modifier that other troops kept when this one was made its subject's own, or NULL. */
const LegioElement *legio_figure_card_find_shared (const LegioElement *subject,
                                                   const LegioElement *entry);

typedef enum {
  LEGIO_ADDITION_ROW,
  LEGIO_ADDITION_MODIFIER,
  LEGIO_ADDITION_FOE_MODIFIER,
} LegioAddition;

/* Gives the subject a figure of 0 in the table, and returns its element. */
LegioElement *legio_figure_card_add_figure (const LegioFigureCard *card, LegioElement *table,
                                            LegioAddition addition);

/* Returns a copy of `model` that only the type may have. With `by_default`, its units have it
 * unless they choose another from that group. */
LegioElement *legio_type_add_own_option (const LegioElement *type, LegioElement *model,
                                         gboolean by_default);

/* An entry's label, less the name of the subject that it starts with. */
char *legio_figure_card_describe_entry (const LegioElement *subject, const LegioElement *entry);

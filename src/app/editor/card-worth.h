/* SPDX-License-Identifier: MIT */

/* The line of a card that finds, by playing, whether its try-out unit is worth its price. A result
 * stays through later edits, marked as out of date while the rules or the unit differ from those
 * that were played. It is hidden under rules that have no game. */

#pragma once

#include "app/editor/snapshot.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_CARD_WORTH (legio_card_worth_get_type ())
G_DECLARE_FINAL_TYPE (LegioCardWorth, legio_card_worth, LEGIO, CARD_WORTH, GtkBox)

/* `snapshot` may be faulty or unbuilt. The others are as for legio_tryout_make_unit(). */
void legio_card_worth_show (LegioCardWorth *self, LegioSnapshot *snapshot,
                            const LegioElement *subject, const GArray *parts);

/* Stops any battles and forgets their result, as the card closes. */
void legio_card_worth_clear (LegioCardWorth *self);

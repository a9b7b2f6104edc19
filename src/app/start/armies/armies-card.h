/* SPDX-License-Identifier: MIT */

/* The list of My Armies, with what can be done to its files: a menu for each row, and a bar for
 * those that are selected. Each `armies.` action is for the row whose menu it came from, or else
 * the selected files, or else the row that has the focus.
 *
 * It emits `edited` after it has changed any file, or undone that. */

#pragma once

#include "app/start/armies/armies-model.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_ARMIES_CARD (legio_armies_card_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmiesCard, legio_armies_card, LEGIO, ARMIES_CARD, GtkBox)

LegioArmiesCard *legio_armies_card_new (LegioWorkspace *workspace, LegioArmiesModel *model);

/* See legio_armies_view_rewind(). */
void legio_armies_card_rewind (LegioArmiesCard *self);

gboolean legio_armies_card_can_undo (LegioArmiesCard *self);
void legio_armies_card_undo (LegioArmiesCard *self);

/* SPDX-License-Identifier: MIT */

/* My Armies as a start page shows them: read in the background, searched, sorted and selected.
 * While it is active it follows changes to the folder and to the player's rule sets and lists.
 *
 * It emits `changed` after each reading of the folder, and `selection-changed`. */

#pragma once

#include "app/documents/workspace.h"
#include "app/start/armies/army-item.h"

#define LEGIO_TYPE_ARMIES_MODEL (legio_armies_model_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmiesModel, legio_armies_model, LEGIO, ARMIES_MODEL, GObject)

/* It starts with what the workspace last read, if anything, and is not active. */
LegioArmiesModel *legio_armies_model_new (LegioWorkspace *workspace);
void legio_armies_model_set_active (LegioArmiesModel *self, gboolean active);

/* Reads the folder again now, if it is active. */
void legio_armies_model_refresh (LegioArmiesModel *self);

/* NULL until the folder has been read. */
const LegioArmyListing *legio_armies_model_get_listing (LegioArmiesModel *self);

void legio_armies_model_search (LegioArmiesModel *self, const char *text);

/* Of LegioArmyItem, borrowed: those that match the search, in the order of the settings. */
GListModel *legio_armies_model_get_matches (LegioArmiesModel *self);

/* Of LegioArmyFile, in that order. A search does not change it, so that the player can gather
 * rosters by several. */
GPtrArray *legio_armies_model_list_selected (LegioArmiesModel *self);

void legio_armies_model_select_matches (LegioArmiesModel *self);
void legio_armies_model_select_none (LegioArmiesModel *self);

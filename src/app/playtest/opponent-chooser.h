/* SPDX-License-Identifier: MIT */

/* A button with a list of opponents to tick: the standard armies, and any that were added.
 *
 * It emits `changed` when the player has changed which are ticked. */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"

#include <adwaita.h>

#define LEGIO_TYPE_OPPONENT_CHOOSER (legio_opponent_chooser_get_type ())
G_DECLARE_FINAL_TYPE (LegioOpponentChooser, legio_opponent_chooser, LEGIO, OPPONENT_CHOOSER, AdwBin)

/* Offers the standard armies of these rules, ticked unless the player has unticked them, and puts
 * those that were added under their rules as they now are. */
void legio_opponent_chooser_renew (LegioOpponentChooser *self, const LegioRules *rules,
                                   LegioCatalog *catalog);

/* Ticks it, and adds it unless it is there. */
void legio_opponent_chooser_add (LegioOpponentChooser *self, const LegioRoster *roster);

/* Of LegioRoster, borrowed until the chooser is renewed. */
GPtrArray *legio_opponent_chooser_list (LegioOpponentChooser *self);

/* Goes back to a list that it gave, and emits nothing. */
void legio_opponent_chooser_tick_only (LegioOpponentChooser *self, GPtrArray *rosters);

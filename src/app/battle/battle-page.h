/* SPDX-License-Identifier: MIT */

/* The battle page: the map, beside a pane for its table and armies, and one for its scenario. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_BATTLE_PAGE (legio_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioBattlePage, legio_battle_page, LEGIO, BATTLE_PAGE, LegioPage)

LegioPage *legio_battle_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document);

/* Makes the roster of that tab the south's army, for a battle that has just been rolled. */
void legio_battle_page_start_with (LegioBattlePage *self, LegioOpenDocument *tab);

/* Whether both sides have an army. If not, it says so and shows where they are chosen. */
gboolean legio_battle_page_require_armies (LegioBattlePage *self);

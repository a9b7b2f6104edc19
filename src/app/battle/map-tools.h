/* SPDX-License-Identifier: MIT */

/* The bar above the map, which chooses a tool and what it paints with. Its property `tool` is
 * "select", "draw", "erase" or "zone". It emits `changed` when the player changes any of that. */

#pragma once

#include "app/battle/battle-pane.h"
#include "app/battle/map-hand.h"

#define LEGIO_TYPE_MAP_TOOLS (legio_map_tools_get_type ())
G_DECLARE_FINAL_TYPE (LegioMapTools, legio_map_tools, LEGIO, MAP_TOOLS, LegioBattlePane)

LegioTool legio_map_tools_get (LegioMapTools *self, const LegioBattle *battle);

/* Goes to the tool that selects, and opens its menu of pieces. */
void legio_map_tools_show_pieces (LegioMapTools *self);

/* A menu button does not follow the actions in its menu. */
void legio_map_tools_offer_wheel (LegioMapTools *self, gboolean offered);

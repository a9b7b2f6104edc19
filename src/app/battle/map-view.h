/* SPDX-License-Identifier: MIT */

/* The editable map, between its tools and a bar that describes a cell. It turns the mouse and the
 * keyboard into the movements of a hand: see map-hand.h. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_MAP_VIEW (legio_map_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioMapView, legio_map_view, LEGIO, MAP_VIEW, LegioBattlePane)

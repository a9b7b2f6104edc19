/* SPDX-License-Identifier: MIT */

/* While no unit is chosen: what has just happened, the proposed shots, the briefings and a key.
 * Once the game is over: who won and why, and each unit's account. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_OVERVIEW_PANE (legio_overview_pane_get_type ())
G_DECLARE_FINAL_TYPE (LegioOverviewPane, legio_overview_pane, LEGIO, OVERVIEW_PANE, LegioGamePane)

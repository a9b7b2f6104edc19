/* SPDX-License-Identifier: MIT */

/* The type of terrain, the grid and the seed, and the button that rolls them. */

#pragma once

#include "app/battle/battle-pane.h"

#define LEGIO_TYPE_TERRAIN_CONTROLS (legio_terrain_controls_get_type ())
G_DECLARE_FINAL_TYPE (LegioTerrainControls, legio_terrain_controls, LEGIO, TERRAIN_CONTROLS,
                      LegioBattlePane)

/* Rolls a new seed, or the one that has just been typed. */
void legio_terrain_controls_roll (LegioTerrainControls *self);

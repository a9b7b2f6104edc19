/* SPDX-License-Identifier: MIT */

/* A kind of terrain's note on how it plays, where that is true of the rules in use. */

#pragma once

#include "core/battlefield/battle.h"

/* Returns NULL if it has none that holds. A note tells of the rule set that it was written for. So
 * borrowed terrain loses it, unless no troops can enter, and house rules lose one with figures in
 * it if they change what the terrain adds to a move. */
const char *legio_terrain_note (const LegioTerrainKind *kind, const LegioRules *rules);

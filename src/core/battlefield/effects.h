/* SPDX-License-Identifier: MIT */

/* What terrain does to troops, as the evaluator gives it. A NULL kind is open ground. */

#pragma once

#include "core/battlefield/battle.h"

/* The situation of a unit that stands in it, in the tags of that rule set. */
LegioTags legio_terrain_situation (const LegioTerrainKind *kind, const LegioRules *rules);

/* Whether the row's units cannot enter it. */
gboolean legio_terrain_excludes (const LegioTerrainKind *kind, const LegioRoster *roster,
                                 const LegioRow *row);

/* Returns lines such as "Move 2: HI, MI", or none where the ground plays as the open. They include
 * every modifier and both armies' special rules, and come from the battle's own rule set, even if
 * its terrain is borrowed. Each move is given as a length, unless `for_moves` is NULL. */
GStrv legio_terrain_describe_effects (const LegioBattle *battle, const LegioTerrainKind *kind,
                                      const LegioTableSize *for_moves);

/* Returns sentences such as "Heavy Chariots cannot enter 31 cells (Woods, Hill).", the worst first.
 * With no grid, they give a share of the table. */
GStrv legio_battle_describe_hindrances (const LegioBattle *battle, LegioSide side);

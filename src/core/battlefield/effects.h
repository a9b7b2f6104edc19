/* SPDX-License-Identifier: MIT */

/* What the ground does to troops, read from the rule set's tables. A NULL kind is open ground. */

#pragma once

#include "core/battlefield/battle.h"

gboolean legio_terrain_excludes (const LegioTerrainKind *kind, const LegioRoster *roster,
                                 const LegioRow *row);

/* The column of one of the rule set's tables that applies in this ground. The first is the open. */
guint legio_terrain_column (const LegioRules *rules, const LegioTerrainKind *kind,
                            const LegioTable *table);

/* What a row of such a table has in a column. */
LegioValue legio_terrain_value (const LegioTableRow *row, guint column);

/* Returns lines such as "Move 2: HI, MI", or none where the ground plays as the open. They come
 * from the battle's own rule set, even if its terrain is borrowed. */
GStrv legio_terrain_describe_effects (const LegioBattle *battle, const LegioTerrainKind *kind);

/* Returns sentences such as "Heavy Chariots cannot enter 31 cells (Woods, Hill).", the worst first.
 */
GStrv legio_battle_describe_hindrances (const LegioBattle *battle, LegioSide side);

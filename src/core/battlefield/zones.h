/* SPDX-License-Identifier: MIT */

/* Deployment zones: the cells in which each side may line up. scenario.h changes them. */

#pragma once

#include "core/battlefield/battle.h"

/* How deep the usual zones are: as the rule set says, but never more than half the table. */
int legio_battle_count_deployment_rows (const LegioBattle *battle);

/* Whether the side may deploy in the cell: by the scenario, or else in the rows along its edge. */
gboolean legio_battle_zone_contains (const LegioBattle *battle, LegioSide side, LegioCell cell);

/* Of LegioCell: those cells, in reading order. */
GArray *legio_battle_list_zone (const LegioBattle *battle, LegioSide side);

/* Whether no cell is in both sides' zones. If one is, `shared` is set to the first. */
gboolean legio_battle_zones_are_apart (const LegioBattle *battle, LegioCell *shared);

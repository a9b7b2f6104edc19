/* SPDX-License-Identifier: MIT */

/* Moves a battle to another rule set. */

#pragma once

#include "core/battlefield/battle.h"

/* A copy with the same table, scenario and counters. `rosters` are the sides' under those rules, or
 * NULL. It leaves out each piece of a kind that `terrain` lacks, and each army with troops that the
 * rules do not know: legio_battle_describe_losses() names them. */
LegioBattle *legio_battle_copy_with_rules (const LegioBattle *battle, const LegioRules *rules,
                                           const LegioTerrain *terrain,
                                           LegioRoster *const rosters[LEGIO_N_SIDES],
                                           GError **error);

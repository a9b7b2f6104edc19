/* SPDX-License-Identifier: MIT */

/* Which unit of a new roster takes the place of a counter that was placed by hand: the one with the
 * same name and options, or else the one most like it. */

#pragma once

#include "core/battlefield/battle.h"

/* Changes `battle`, in which the side's counters are all off the table. Those that are given no
 * place, or one where they cannot stand, stay off it. */
void legio_battle_keep_counters (LegioBattle *battle, const LegioBattle *before, LegioSide side);

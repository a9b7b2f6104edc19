/* SPDX-License-Identifier: MIT */

/* The table that the player has, which new battles and playtests are laid out on. */

#pragma once

#include "core/battlefield/table-size.h"

/* FALSE, with `size` all 0, if they have none that holds a battle: the rule set's own is used. */
gboolean legio_own_table_get (const LegioTerrain *terrain, LegioTableSize *size);

/* NULL is the rule set's own. */
void legio_own_table_set (const LegioTableSize *size);

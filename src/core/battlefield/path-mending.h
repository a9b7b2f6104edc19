/* SPDX-License-Identifier: MIT */

/* Lays again the roads and streams of a rolled table that have a flaw (path-flaws.h). It has dice
 * of its own and moves no area, so a table that was rolled sound stays just as it is. */

#pragma once

#include "core/battlefield/battle.h"

/* `before` has the same pieces, as they were before the roll was placed. One that still lies as it
 * did there is not moved. On a crowded table some flaws may be left. */
void legio_battle_mend_paths (LegioBattle *battle, const LegioBattle *before);

/* SPDX-License-Identifier: MIT */

/* The computer player. It scores each place that a unit can reach, one unit at a time, and looks
 * no further ahead than the enemy's next move. */

#pragma once

#include "core/game/players/computer/weights.h"
#include "core/game/players/player.h"

extern const LegioPlayer legio_computer_player;

/* Its memory, with other weights, which it borrows. */
gpointer legio_computer_new_memory (const LegioSetup *setup, const LegioWeights *weights);

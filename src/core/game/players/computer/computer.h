/* SPDX-License-Identifier: MIT */

/* The computer player. It scores each place that a unit can reach, one unit at a time, and looks
 * no further ahead than the enemy's next move. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/weights.h"
#include "core/game/players/player.h"

/* Its three styles, of which the first is the steady one. */
extern const LegioPlayer legio_computer_player;
extern const LegioPlayer legio_cautious_player;
extern const LegioPlayer legio_bold_player;

/* What the steady style would do with a body, if it were the next to be given orders. */
LegioDecision legio_computer_explain (const LegioPosition *position, int body);

/* Its memory, with other weights, which it borrows. */
gpointer legio_computer_new_memory (const LegioSetup *setup, const LegioWeights *weights);

/* How many ways to move it has looked at, with that memory. */
guint legio_computer_count_effort (gconstpointer memory);

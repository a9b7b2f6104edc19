/* SPDX-License-Identifier: MIT */

/* Seeded orders that the rules allow, for tests of what must hold however a game is played. */

#pragma once

#include "core/game/game.h"

LegioOrder legio_test_random_order (const LegioPosition *position, GRand *dice);

/* Two of the built-in armies on a rolled table. The seed chooses them, the terrain and the grid. */
LegioBattle *legio_test_random_battle (const LegioRules *rules, guint32 seed);

/* Two small armies, with one unit of every kind that has rules of its own, and two Generals. */
LegioBattle *legio_test_small_battle (const LegioRules *rules, guint32 seed);

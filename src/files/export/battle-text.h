/* SPDX-License-Identifier: MIT */

/* A battle as text: a map of letters, the dice, and where each unit stands. */

#pragma once

#include "core/battlefield/battle.h"

char *legio_battle_to_text (const LegioBattle *battle);

/* The same, with the private briefing of the side that `reader` points to. NULL gives neither's. */
char *legio_battle_to_text_for (const LegioBattle *battle, const LegioSide *reader);

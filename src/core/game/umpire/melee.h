/* SPDX-License-Identifier: MIT */

/* The dice of a melee phase. */

#pragma once

#include "core/game/umpire/umpire.h"

/* Fights each melee, with its resolution, and then checks morale. */
void legio_umpire_fight_all (LegioUmpire *umpire);

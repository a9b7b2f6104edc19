/* SPDX-License-Identifier: MIT */

/* The dice of a shooting phase. */

#pragma once

#include "core/game/aiming.h"
#include "core/game/umpire/umpire.h"

/* Both sides' engines, and their targets' morale; and then the same for all the rest. */
void legio_umpire_shoot_all (LegioUmpire *umpire);

/* One shot out of turn, with its hits and its morale checks. */
void legio_umpire_shoot (LegioUmpire *umpire, const LegioShot *shot);

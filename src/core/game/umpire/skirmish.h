/* SPDX-License-Identifier: MIT */

/* Opening into skirmish order, and closing again. */

#pragma once

#include "core/game/gait.h"
#include "core/game/umpire/umpire.h"

/* `cell` is for stand `b`, or LEGIO_NO_CELL for a unit that has one stand left. */
LegioRefusal legio_body_check_opening (const LegioPosition *position, int body, int cell);
LegioRefusal legio_body_check_closing (const LegioPosition *position, int body);

void legio_umpire_open (LegioUmpire *umpire, int body, int cell);
void legio_umpire_close (LegioUmpire *umpire, int body);

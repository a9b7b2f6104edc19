/* SPDX-License-Identifier: MIT */

/* Who can shoot at whom, with what, and whom each body's standing orders choose. */

#pragma once

#include "core/game/position.h"
#include "core/game/refusal.h"

typedef struct {
  int shooter;
  int target;
  LegioQuery query; /* for each stand's factor, with the best weapon for this shot */
} LegioShot;

/* An engine shoots first, overhead, and with a chance that nothing modifies. */
gboolean legio_body_is_engine (const LegioPosition *position, int body);

/* That of its longest weapon, or 0. */
LegioPoints legio_body_range (const LegioPosition *position, int body);

/* Whether a cell is within the range and arc of one of the body's weapons, and in its sight. */
LegioRefusal legio_body_check_aim (const LegioPosition *position, int body, int cell);

LegioRefusal legio_body_check_shot (const LegioPosition *position, int shooter, int target);

/* For a shot that is allowed. */
LegioShot legio_shot_new (const LegioPosition *position, int shooter, int target);

/* The shot at an attacker that is charging the shooter, which needs no arc or sight. */
LegioShot legio_shot_new_defensive (const LegioPosition *position, int shooter, int attacker);

/* The body's target by its standing orders, or LEGIO_NO_BODY. Ties go to the lowest number. */
int legio_body_choose_target (const LegioPosition *position, int shooter);

/* Whether any body of that side could shoot, whatever its standing orders. */
gboolean legio_position_can_shoot (const LegioPosition *position, LegioSide side);

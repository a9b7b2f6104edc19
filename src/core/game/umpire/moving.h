/* SPDX-License-Identifier: MIT */

/* Moves and attacks, and what the attacked do about them. */

#pragma once

#include "core/game/gait.h"
#include "core/game/umpire/umpire.h"

/* For a LEGIO_ORDER_MOVE or LEGIO_ORDER_ATTACK. It may leave the other side asked whether to evade.
 */
void legio_umpire_move (LegioUmpire *umpire, const LegioOrder *order);

void legio_umpire_answer_evasion (LegioUmpire *umpire, gboolean evades);

/* Whether the body has a shot at an attacker that has just reached it. */
gboolean legio_body_shoots_at_attacker (const LegioPosition *position, int body, int attacker);

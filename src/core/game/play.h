/* SPDX-License-Identifier: MIT */

/* Playing: an order is checked against a position, and then gives a new position and its events.
 * docs/game-rules.md has the rules in words. */

#pragma once

#include "core/game/dice-cup.h"
#include "core/game/event.h"
#include "core/game/order.h"
#include "core/game/refusal.h"

/* Takes any order whatever, and rolls no dice. */
LegioRefusal legio_position_check (const LegioPosition *position, const LegioOrder *order);

/* Carries out an order, and plays on until a side must be asked again. It appends LegioEvent to
 * `events`, which may be NULL. It fails, naming the unit, if the order is refused, or if the rules
 * lack a figure that it needs; in that second case the position is of no further use. */
gboolean legio_position_apply (LegioPosition *position, const LegioOrder *order,
                               const LegioDiceCup *cup, GArray *events, GError **error);

/* Whether an order of that kind is given to a body. */
gboolean legio_order_has_body (LegioOrderKind kind);

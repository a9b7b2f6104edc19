/* SPDX-License-Identifier: MIT */

/* When the computer player opens into skirmish order, closes again, and evades. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"

/* Returns FALSE, and leaves the decision alone, if the body should keep the order that it is in. */
gboolean legio_choose_order (LegioOutlook *outlook, const LegioPosition *position, int body,
                             LegioDecision *decision);

/* Whether a body that may choose should evade an attacker that has that much move left. */
gboolean legio_should_evade (LegioOutlook *outlook, const LegioPosition *position, int body,
                             int attacker, int spare);

/* The same as a standing order, for a stand that has made its move. */
void legio_choose_evading (LegioOutlook *outlook, const LegioPosition *position, int body,
                           LegioDecision *decision);

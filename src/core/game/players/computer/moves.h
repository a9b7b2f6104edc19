/* SPDX-License-Identifier: MIT */

/* What the computer player does with one body in its move phase. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"

/* Returns whether it declined an attack, which others may yet make worth while. */
gboolean legio_choose_move (LegioOutlook *outlook, const LegioPosition *position, int body,
                            LegioDecision *decision);

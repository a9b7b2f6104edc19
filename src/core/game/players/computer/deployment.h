/* SPDX-License-Identifier: MIT */

/* Where the computer player deploys. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"

void legio_choose_place (LegioOutlook *outlook, const LegioPosition *position, int body,
                         LegioDecision *decision);

/* SPDX-License-Identifier: MIT */

/* Whom the computer player shoots at. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"

void legio_choose_target (LegioOutlook *outlook, const LegioPosition *position, int body,
                          LegioDecision *decision);

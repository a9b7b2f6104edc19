/* SPDX-License-Identifier: MIT */

/* How the computer player answers the questions that the game asks. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"

void legio_choose_answer (LegioOutlook *outlook, const LegioPosition *position, int body,
                          LegioDecision *decision);

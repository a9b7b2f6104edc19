/* SPDX-License-Identifier: MIT */

/* Where the computer player takes a General. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/scouting.h"

void legio_choose_post (LegioOutlook *outlook, const LegioScouting *scouting,
                        LegioDecision *decision);

/* SPDX-License-Identifier: MIT */

/* Where the computer player takes a General. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"
#include "core/game/reach.h"

void legio_choose_post (LegioOutlook *outlook, const LegioReach *reach, LegioDecision *decision);

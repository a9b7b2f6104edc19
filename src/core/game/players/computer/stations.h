/* SPDX-License-Identifier: MIT */

/* What the computer player thinks of the places where one body could stop without attacking. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"
#include "core/game/reach.h"

typedef struct {
  const LegioRoute *route; /* the first of the reach, to stand still */
  double score;
  double standing; /* the part of that which is not for being nearer the enemy */

  /* The term by which it most beats standing still or, if it stands, the furthest advance. */
  LegioReason reason;
  int other;
} LegioStation;

/* For a reach that has routes. */
LegioStation legio_find_station (LegioOutlook *outlook, const LegioReach *reach);

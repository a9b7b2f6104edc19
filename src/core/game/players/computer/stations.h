/* SPDX-License-Identifier: MIT */

/* The best place where a body could stop without attacking. */

#pragma once

#include "core/game/players/computer/scouting.h"
#include "core/game/players/computer/survey.h"

typedef struct {
  int cell; /* LEGIO_NO_CELL if it has nowhere to go */
  int facing;
  double score;
  double standing; /* the part of that which is for the place itself */
} LegioStation;

/* It may be where the body stands, unless that is in melee. */
LegioStation legio_find_station (const LegioSurvey *survey, const LegioScouting *scouting);

/* Gives the decision the term by which the station most beats standing still or, if it is to stand
 * still, by which it most beats the furthest advance. */
void legio_explain_station (const LegioSurvey *survey, const LegioScouting *scouting,
                            const LegioStation *station, LegioDecision *decision);

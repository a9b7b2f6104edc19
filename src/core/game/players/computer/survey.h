/* SPDX-License-Identifier: MIT */

/* What the computer player thinks of the places where one body could stop. */

#pragma once

#include "core/game/players/computer/decision.h"
#include "core/game/players/computer/outlook.h"

/* A place's score, by its terms. Some of them are due to one enemy. */
typedef struct {
  double terms[LEGIO_N_TERMS];
  gint16 causes[LEGIO_N_TERMS];
} LegioRating;

/* The terms of a cell that depend on the way that the body faces there. */
typedef struct {
  LegioReason term;
  double scores[LEGIO_MAX_FACINGS];
  gint16 causes[LEGIO_MAX_FACINGS];
} LegioAspect;

#define LEGIO_N_ASPECTS 3

typedef struct LegioSurvey LegioSurvey;

/* The position must outlive it, unchanged. */
LegioSurvey *legio_survey_new (LegioOutlook *outlook, const LegioGait *gait);
void legio_survey_free (LegioSurvey *survey);

/* By cell: how far the body would still have to go. */
const int *legio_survey_distances (const LegioSurvey *survey);

/* The sum of a cell's terms, but for its aspects. If that is under `bar`, the result may be any
 * number that is, and the rating unfinished. */
double legio_survey_judge (const LegioSurvey *survey, int cell, double bar, LegioRating *rating);

void legio_survey_judge_aspects (const LegioSurvey *survey, int cell,
                                 LegioAspect aspects[LEGIO_N_ASPECTS]);

/* The score of being open to other enemies, after attacking `target` from there. At most 0. */
double legio_survey_judge_aftermath (LegioSurvey *survey, int cell, int facing, int target);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSurvey, legio_survey_free)

/* SPDX-License-Identifier: MIT */

/* Gathers a card and its try-out as a job: the first searches every table, and the second works out
 * exact odds. */

#pragma once

#include "app/editor/snapshot.h"
#include "files/editing/card.h"
#include "files/editing/tryout.h"

typedef struct {
  LegioFigureCard *card;
  LegioTryoutReport *tryout;
} LegioCardResult;

/* `snapshot` is a built rule set with no fault, and has `subject`. `unit` and `enemy` are of
 * LegioUnitPart, or NULL. The job's result is a LegioCardResult. */
void legio_card_job_start (LegioJob *job, LegioSnapshot *snapshot, const LegioElement *subject,
                           const GArray *unit, const GArray *enemy);

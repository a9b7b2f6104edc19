/* SPDX-License-Identifier: MIT */

/* Weighs a unit as a job, on every core, under rules that need not have been saved. */

#pragma once

#include "app/editor/snapshot.h"
#include "core/playtest/worth.h"

typedef struct {
  LegioWorth worth;
  char *left_out; /* a sentence on the standard lists that took no part, or NULL */
} LegioCardWorthResult;

/* `snapshot` is a built rule set with no fault, and `unit` is of it and has no refusal. The job's
 * result is a LegioCardWorthResult. With no `judged` the job gives the verdict. With one, it adds
 * the range. */
void legio_card_worth_job_start (LegioJob *job, LegioSnapshot *snapshot, const LegioUnit *unit,
                                 const LegioWorth *judged);

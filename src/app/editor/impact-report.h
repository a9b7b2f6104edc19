/* SPDX-License-Identifier: MIT */

/* What the impact bar says of a definition with no fault: how house rules change the lists'
 * prices, or what a list's armies come to and what the audit finds in them. That prices every
 * troop, so it is worked out in a job. */

#pragma once

#include "app/base/job.h"
#include "app/editor/snapshot.h"

typedef struct {
  char *summary;
  gboolean warns;
  GPtrArray *lines; /* of LegioImpactLine */
} LegioImpactReport;

/* The job's result is a LegioImpactReport. */
void legio_impact_report_start (LegioJob *job, LegioSnapshot *snapshot);

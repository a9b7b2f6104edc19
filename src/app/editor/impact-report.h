/* SPDX-License-Identifier: MIT */

/* What the impact bar says of a definition with no fault: what house rules cannot play and how they
 * change the lists' prices, or what a list's armies come to and what the audit finds in them. That
 * prices every troop, so it is worked out in a job. */

#pragma once

#include "app/base/job.h"
#include "app/editor/snapshot.h"

typedef struct {
  char *summary;
  gboolean warns;
  GPtrArray *lines;     /* of LegioImpactLine */
  GHashTable *warnings; /* maps the key of an element to the warning about it */
} LegioImpactReport;

/* The job's result is a LegioImpactReport. */
void legio_impact_report_start (LegioJob *job, LegioSnapshot *snapshot);

/* SPDX-License-Identifier: MIT */

/* The check before an element is removed from a rule set, as a job: it reads every list twice. */

#pragma once

#include "app/base/job.h"
#include "app/editor/snapshot.h"

/* `before` is a rule set, and `after` the same without the element. The job's result
 * is a GPtrArray of sentences: what would newly break. */
void legio_removal_check_start (LegioJob *job, LegioSnapshot *before, LegioSnapshot *after);

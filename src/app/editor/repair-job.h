/* SPDX-License-Identifier: MIT */

/* The two steps of a repair after codes have changed, as jobs. The result of each is a LegioRepair.
 */

#pragma once

#include "app/editor/snapshot.h"
#include "files/editing/repair.h"

/* `snapshot` is the rule set as it was saved. Besides the player's folders, this looks at their
 * collection, their recent files, and those that are open. */
void legio_repair_job_survey (LegioJob *job, LegioSnapshot *snapshot, GPtrArray *renamings);

/* It finishes even if the job is cancelled, so that the files are not left half repaired. */
void legio_repair_job_rewrite (LegioJob *job, LegioSnapshot *snapshot, GPtrArray *renamings,
                               GPtrArray *paths);

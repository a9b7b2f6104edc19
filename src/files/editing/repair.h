/* SPDX-License-Identifier: MIT */

/* Repairs the player's files after codes of their rule set have changed. Any thread may do it. */

#pragma once

#include "files/editing/renaming.h"

typedef struct {
  GPtrArray *paths;  /* of the files that use an old code, or that have been repaired */
  GPtrArray *faults; /* of GError: each file that could not be, and why */
} LegioRepair;

/* Looks at the player's lists, My Armies and `other_paths`, and changes nothing. The result is
 * incomplete if `progress`, which may be NULL, is cancelled. */
LegioRepair *legio_repair_survey (const GPtrArray *renamings, const char *rules_id,
                                  const LegioCatalog *catalog, const GPtrArray *other_paths,
                                  LegioProgress *progress);

/* Rewrites each of the files, whole or not at all. */
LegioRepair *legio_repair_files (const GPtrArray *renamings, const char *rules_id,
                                 const GPtrArray *paths);

void legio_repair_free (LegioRepair *repair);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRepair, legio_repair_free)

/* SPDX-License-Identifier: MIT */

/* A compiled definition with everything that it borrows. It never changes and its references are
 * atomic, so a worker thread may keep one while the player goes on editing. */

#pragma once

#include "app/base/job.h"
#include "app/documents/workspace.h"
#include "files/editing/definition.h"

typedef struct {
  LegioWorkspace *workspace; /* owns the definition's catalog */
  LegioElement *root;
  LegioDefinition *definition;
} LegioSnapshot;

/* Copies `root`, and builds the copy unless it is too large to build at once. */
LegioSnapshot *legio_snapshot_new (const LegioElement *root, LegioCatalog *catalog,
                                   LegioWorkspace *workspace);

/* A reference to the snapshot if it is built, or else a built copy. Any thread may call this. */
LegioSnapshot *legio_snapshot_build (LegioSnapshot *snapshot);

/* Does that as a job, whose result is the LegioSnapshot. */
void legio_snapshot_start_build (LegioJob *job, LegioSnapshot *snapshot);

LegioSnapshot *legio_snapshot_ref (LegioSnapshot *snapshot);
void legio_snapshot_unref (LegioSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSnapshot, legio_snapshot_unref)

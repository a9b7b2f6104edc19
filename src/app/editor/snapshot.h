/* SPDX-License-Identifier: MIT */

/* A compiled definition with everything that it borrows. It never changes and its references are
 * atomic, so a worker thread may keep one while the player goes on editing. */

#pragma once

#include "app/documents/workspace.h"
#include "files/editing/definition.h"

typedef struct {
  LegioWorkspace *workspace; /* owns the definition's catalog */
  LegioElement *root;
  LegioDefinition *definition;
} LegioSnapshot;

/* Copies `root`, and compiles the copy. */
LegioSnapshot *legio_snapshot_new (const LegioElement *root, LegioCatalog *catalog,
                                   LegioWorkspace *workspace);
LegioSnapshot *legio_snapshot_ref (LegioSnapshot *snapshot);
void legio_snapshot_unref (LegioSnapshot *snapshot);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSnapshot, legio_snapshot_unref)

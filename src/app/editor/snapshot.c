/* SPDX-License-Identifier: MIT */

#include "app/editor/snapshot.h"

LegioSnapshot *
legio_snapshot_new (const LegioElement *root, LegioCatalog *catalog, LegioWorkspace *workspace)
{
  LegioSnapshot *snapshot = g_atomic_rc_box_new (LegioSnapshot);

  snapshot->workspace = g_object_ref (workspace);
  snapshot->root = legio_element_copy (root);
  snapshot->definition = legio_definition_new (snapshot->root, catalog);
  return snapshot;
}

LegioSnapshot *
legio_snapshot_ref (LegioSnapshot *snapshot)
{
  return g_atomic_rc_box_acquire (snapshot);
}

static void
clear_snapshot (gpointer data)
{
  LegioSnapshot *snapshot = data;

  legio_definition_free (snapshot->definition);
  legio_element_free (snapshot->root);
  g_object_unref (snapshot->workspace);
}

void
legio_snapshot_unref (LegioSnapshot *snapshot)
{
  g_atomic_rc_box_release_full (snapshot, clear_snapshot);
}

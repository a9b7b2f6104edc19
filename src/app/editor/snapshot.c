/* SPDX-License-Identifier: MIT */

#include "app/editor/snapshot.h"

/* This many take about 40 ms to build. */
#define MAX_ELEMENTS_AT_ONCE 2500

static LegioSnapshot *
make_snapshot (const LegioElement *root, LegioCatalog *catalog, LegioWorkspace *workspace,
               gboolean built)
{
  LegioSnapshot *snapshot = g_atomic_rc_box_new (LegioSnapshot);

  snapshot->workspace = g_object_ref (workspace);
  snapshot->root = legio_element_copy (root);
  snapshot->definition = built ? legio_definition_new (snapshot->root, catalog)
                               : legio_definition_new_unbuilt (snapshot->root, catalog);
  return snapshot;
}

LegioSnapshot *
legio_snapshot_new (const LegioElement *root, LegioCatalog *catalog, LegioWorkspace *workspace)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);

  return make_snapshot (root, catalog, workspace, elements->len <= MAX_ELEMENTS_AT_ONCE);
}

LegioSnapshot *
legio_snapshot_build (LegioSnapshot *snapshot)
{
  return snapshot->definition->is_built
             ? legio_snapshot_ref (snapshot)
             : make_snapshot (snapshot->root, snapshot->definition->catalog, snapshot->workspace,
                              TRUE);
}

static gpointer
build (gpointer snapshot, LegioProgress *progress, GError **error)
{
  return legio_progress_check (progress, error) ? legio_snapshot_build (snapshot) : NULL;
}

void
legio_snapshot_start_build (LegioJob *job, LegioSnapshot *snapshot)
{
  static const LegioWork work = { build, (GDestroyNotify) legio_snapshot_unref,
                                  (GDestroyNotify) legio_snapshot_unref };

  legio_job_start (job, &work, legio_snapshot_ref (snapshot));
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

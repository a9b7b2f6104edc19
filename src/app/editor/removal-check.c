/* SPDX-License-Identifier: MIT */

#include "app/editor/removal-check.h"

#include "files/editing/impact.h"

typedef struct {
  LegioSnapshot *before;
  LegioSnapshot *after;
} Input;

static gpointer
list_breakages (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  g_autoptr (LegioSnapshot) before = legio_snapshot_build (input->before);
  g_autoptr (LegioSnapshot) after = legio_snapshot_build (input->after);

  if (before->definition->fault != NULL)
    return g_ptr_array_new ();
  return legio_impact_list_new_breakages (before->definition, after->definition, progress);
}

static void
free_input (gpointer data)
{
  Input *input = data;

  legio_snapshot_unref (input->before);
  legio_snapshot_unref (input->after);
  g_free (input);
}

void
legio_removal_check_start (LegioJob *job, LegioSnapshot *before, LegioSnapshot *after)
{
  static const LegioWork work = { list_breakages, free_input, (GDestroyNotify) g_ptr_array_unref };
  const Input input = { legio_snapshot_ref (before), legio_snapshot_ref (after) };

  legio_job_start (job, &work, g_memdup2 (&input, sizeof input));
}

/* SPDX-License-Identifier: MIT */

#include "core/base/progress.h"

#include <glib/gi18n.h>

void
legio_progress_report (LegioProgress *progress, double fraction)
{
  if (progress != NULL)
    g_atomic_int_set (&progress->permille, (int) (CLAMP (fraction, 0, 1) * 1000));
}

gboolean
legio_progress_is_cancelled (const LegioProgress *progress)
{
  return progress != NULL && g_atomic_int_get (&progress->cancelled);
}

gboolean
legio_progress_check (const LegioProgress *progress, GError **error)
{
  if (!legio_progress_is_cancelled (progress))
    return TRUE;
  g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_CANCELLED, _ ("The work was stopped."));
  return FALSE;
}

void
legio_progress_cancel (LegioProgress *progress)
{
  g_atomic_int_set (&progress->cancelled, TRUE);
}

double
legio_progress_get_fraction (const LegioProgress *progress)
{
  return g_atomic_int_get (&progress->permille) / 1000.0;
}

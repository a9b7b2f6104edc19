/* SPDX-License-Identifier: MIT */

/* What slow work shares with the thread that waits for it: how far it has come, and whether it is
 * still wanted. It does for code that uses only GLib what a GCancellable does for GIO. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

/* Starts as all zeros. Any thread may call any of its functions. */
typedef struct {
  /*< private >*/
  int cancelled;
  int permille;
} LegioProgress;

/* For the work, which may be given a NULL `progress` when nobody waits. */
void legio_progress_report (LegioProgress *progress, double fraction);
gboolean legio_progress_is_cancelled (const LegioProgress *progress);

/* Fails with LEGIO_ERROR_CANCELLED once the work is no longer wanted. */
gboolean legio_progress_check (const LegioProgress *progress, GError **error);

/* For whoever waits. The fraction is from 0 to 1, and stays 0 for work that cannot tell. */
void legio_progress_cancel (LegioProgress *progress);
double legio_progress_get_fraction (const LegioProgress *progress);

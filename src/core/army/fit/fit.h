/* SPDX-License-Identifier: MIT */

/* Fit: changes the counts of a roster's rows so that it meets a limit and stays the same army.
 * docs/fitting.md says exactly what it chooses. */

#pragma once

#include "core/army/roster.h"
#include "core/base/progress.h"

#define LEGIO_FIT_ERROR (legio_fit_error_quark ())

/* There is no answer, and the message says what stands in the way. A search that would take too
 * long is LEGIO_ERROR_TOO_LARGE instead. */
#define LEGIO_FIT_ERROR_NO_ANSWER 0

GQuark legio_fit_error_quark (void);

typedef enum {
  LEGIO_FIT_BOTH_WAYS,
  LEGIO_FIT_ONLY_REMOVE,
  LEGIO_FIT_ONLY_ADD,
} LegioFitDirection;

typedef struct {
  LegioPoints limit;
  LegioFitDirection direction;
  const LegioRoster *collection; /* to keep within; may be NULL */
  LegioProgress *progress;       /* may be NULL; cancelling it gives LEGIO_ERROR_CANCELLED */
} LegioFitOptions;

/* Returns the roster with its new counts, the limit, and no tolerance. */
LegioRoster *legio_roster_fit (const LegioRoster *roster, const LegioFitOptions *options,
                               GError **error);

/* The same in three steps. A LegioFit holds nothing of the roster, so it may be solved and freed on
 * another thread. */
typedef struct LegioFit LegioFit;

LegioFit *legio_fit_new (const LegioRoster *roster, const LegioFitOptions *options, GError **error);
gboolean legio_fit_solve (LegioFit *fit, GError **error);
LegioRoster *legio_fit_apply (const LegioFit *fit, const LegioRoster *roster);
void legio_fit_free (LegioFit *fit);

/* Whether Fit leaves the row alone, as the General or because it is locked. */
gboolean legio_fit_keeps_row (const LegioRow *row);

/* Such as "−1 Spearmen, +1 Light Cavalry"; empty if no count differs. */
char *legio_fit_describe_changes (const LegioRoster *before, const LegioRoster *after);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioFit, legio_fit_free)

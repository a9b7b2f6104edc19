/* SPDX-License-Identifier: MIT */

/* What Fit is asked for, which rows it may change, and its error domain. */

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

/* Whether Fit leaves the row alone, as the General or because it is locked. */
gboolean legio_fit_keeps_row (const LegioRow *row);

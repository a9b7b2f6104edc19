/* SPDX-License-Identifier: MIT */

/* Fit: changes the counts of a roster's rows so that it meets a limit and stays the same army.
 * docs/fitting.md says exactly what it chooses. */

#pragma once

#include "core/army/fit/fit-options.h"

/* Returns the roster with its new counts, the limit, and no tolerance. */
LegioRoster *legio_roster_fit (const LegioRoster *roster, const LegioFitOptions *options,
                               GError **error);

/* Such as "−1 Spearmen, +1 Light Cavalry"; empty if no count differs. */
char *legio_fit_describe_changes (const LegioRoster *before, const LegioRoster *after);

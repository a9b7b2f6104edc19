/* SPDX-License-Identifier: MIT */

/* The highest total that the components can spend within the capacity, taking one plan from each.
 * It is a subset sum, solved with a bitset of the reachable totals and shift-or. */

#pragma once

#include "core/army/fit/solver/plan.h"

/* Fails if no choice of plans is within the capacity, or if the solver has stopped. */
gboolean legio_find_highest_total (LegioSolver *solver, const GPtrArray *components, gint64 *total);

/* SPDX-License-Identifier: MIT */

/* Exact search for the plans, one from each component, that spend a given total with the least
 * penalty: Lagrangian relaxation, with reduced-cost pruning.
 *
 * Relaxing the total with a multiplier λ gives each plan the cost `penalty − λ × spent`, and its
 * reduced cost is how far that is above the least in its component. Among answers with the same
 * total, the sum of reduced costs differs from the penalty only by a constant. So the dynamic
 * programming prunes every plan whose reduced cost is over a threshold, which doubles until an
 * answer is found. That answer is optimal. */

#pragma once

#include "core/army/fit/solver/plan.h"

/* The components must be able to spend `total`. Their plans are reordered, and their penalties
 * overwritten. Returns NULL only if the solver has stopped. */
const LegioPlan *legio_find_best_plan (LegioSolver *solver, const GPtrArray *components,
                                       gint64 total);

/* SPDX-License-Identifier: MIT */

/* Lagrange multipliers for the inequalities, from the problem in which counts need not be whole.
 * They are found roughly and in floating point, which is safe: any that are not negative give true
 * lower bounds, and better ones only make the search shorter.
 *
 * Each function returns a multiplier for each inequality. */

#pragma once

#include "core/army/fit/solver/restricted/inequality.h"

/* For the least penalty that spends `total`. */
LegioPenalty *legio_multipliers_for_penalty (LegioSolver *solver, const GPtrArray *inequalities,
                                             gint64 total);

/* For the highest total. They sum the inequalities into one that shows how much can be spent, or
 * that they contradict each other. Returns NULL if the whole capacity can be spent. */
LegioPenalty *legio_multipliers_for_total (LegioSolver *solver, const GPtrArray *inequalities);

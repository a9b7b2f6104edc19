/* SPDX-License-Identifier: MIT */

/* The best way for some parts to spend an exact total.
 *
 * Offer a reward for each coin spent, and each part has a favourite plan whatever the others do. At
 * the right reward the favourites come close to the total. Any other plan has a regret, which is
 * how much worse it is at that reward; and among answers with the same total, less regret is less
 * penalty. So only answers within some allowance of regret need be looked at. The allowance starts
 * small and doubles until there is one, which is then the best of all. */

#pragma once

#include "core/army/fit/solver/plan.h"

/* The parts must be able to make `total`, and are left in disorder. Returns NULL only if the solver
 * is spent. */
const LegioPlan *legio_settle (LegioSolver *solver, const GPtrArray *parts, gint64 total);

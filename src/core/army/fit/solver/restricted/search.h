/* SPDX-License-Identifier: MIT */

/* Solves a knapsack exactly under any bounds, however they overlap:
 *
 *  inequality.h   Each side of a bound becomes an inequality.
 *  levels.h       Each cost group becomes a level, with the range that the inequalities leave it.
 *  multipliers.h  The problem in fractions gives Lagrange multipliers.
 *  relaxation.h   They give a lower bound on the penalty that is still to come in any state.
 *
 * Each total is then tried, from the highest down, by iterative-deepening A* with a transposition
 * table. Every comparison is of whole numbers, so the first total that has an answer has the best.
 */

#pragma once

#include "core/army/fit/solver/solver.h"

/* Adds the answer's units to `counts`. Fails if there is none, or if the solver has stopped. */
gboolean legio_search_restricted (LegioSolver *solver, const GPtrArray *bounds, guint *counts);

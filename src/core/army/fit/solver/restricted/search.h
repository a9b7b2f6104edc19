/* SPDX-License-Identifier: MIT */

/* Solves a knapsack exactly under any bounds, however they overlap:
 *
 *  inequality.h   Each side of a bound becomes an inequality.
 *  levels.h       Each cost group becomes a level, with the range that the inequalities leave it.
 *  multipliers.h  The problem in fractions gives Lagrange multipliers.
 *  relaxation.h   They give a lower bound on the penalty that is still to come in any state.
 *  feasibility.h  A depth-first search finds the highest total.
 *
 * Iterative-deepening A*, with a transposition table, then finds the least penalty for that total.
 * Every comparison is of whole numbers, so the answer is exact. */

#pragma once

#include "core/army/fit/solver/solver.h"

/* Adds the answer's units to `counts`. Fails if there is none, or if the solver has stopped. */
gboolean legio_search_restricted (LegioSolver *solver, const GPtrArray *bounds, guint *counts);

/* SPDX-License-Identifier: MIT */

/* A knot: ladders that are tied together by bounds, as when Elite and ordinary spearmen draw on the
 * same figures. Joining them gives their best way to spend each sum, after which their bounds can
 * be forgotten. */

#pragma once

#include "core/army/fit/solver/ladder.h"

/* Returns a part for each knot, and for each ladder under no bound. The part of a knot that cannot
 * be satisfied is empty. */
GPtrArray *legio_knots_tie (LegioSolver *solver, const GPtrArray *ladders);

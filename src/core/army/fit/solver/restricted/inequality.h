/* SPDX-License-Identifier: MIT */

/* One side of a bound, in the one form that the search knows:
 *
 *   Σ weight × units + remainder ≤ slack
 *
 * where an item's units are those over its `min`. A minimum has negative weights.
 *
 * The remainder is for whole multiples. With b units of the `of` items,
 *
 *   a ≤ max × ⌊b / per⌋  is  per × a − max × b + max × (b mod per) ≤ 0,
 *
 * so it is a factor times a residue that those units advance. It is never negative, so leaving it
 * out gives a linear relaxation. */

#pragma once

#include "core/army/fit/solver/solver.h"

typedef struct {
  gint64 weight;
  gint64 advance; /* what a unit adds to the residue */
} LegioTerm;

/* What some units leave of an inequality. */
typedef struct {
  gint64 slack;
  gint64 residue;
} LegioLeeway;

typedef struct {
  LegioLeeway leeway; /* with no units */
  gint64 modulus;     /* 1 if it has no remainder */
  gint64 factor;
  LegioTerm terms[]; /* one for each item */
} LegioInequality;

/* Of LegioInequality. Some are missing if the solver has stopped. */
GPtrArray *legio_inequalities_new (LegioSolver *solver, const GPtrArray *bounds);

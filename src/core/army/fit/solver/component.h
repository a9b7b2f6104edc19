/* SPDX-License-Identifier: MIT */

/* The connected components of the graph in which two groups are linked if they share a bound, as
 * when Elite and ordinary spearmen need the same figures. Dynamic programming over a component's
 * groups gives its best plan for each amount spent. Components are then independent but for the
 * capacity, and later stages ignore the bounds. */

#pragma once

#include "core/army/fit/solver/plan.h"

/* Returns a plan set for each component. The set is empty if its bounds cannot be met. */
GPtrArray *legio_components_new (LegioSolver *solver, const GPtrArray *groups);

/* SPDX-License-Identifier: MIT */

/* The highest total that some parts can make: a subset sum, with a bit for every total. */

#pragma once

#include "core/army/fit/solver/plan.h"

/* Fails if they cannot keep within the solver's `room`. */
gboolean legio_reach_highest (LegioSolver *solver, const GPtrArray *parts, gint64 *total);

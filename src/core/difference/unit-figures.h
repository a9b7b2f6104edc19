/* SPDX-License-Identifier: MIT */

/* The figures of a roster's units that differ between two versions of its rule set and list. Every
 * table is read through the evaluator, against each foe and in each situation that it tests. */

#pragma once

#include "core/army/roster.h"
#include "core/base/progress.h"
#include "core/difference/difference.h"
#include "core/difference/version.h"

/* The rosters have the same rows. A change that shifts many figures alike, as that of a modifier
 * does, is given for the simplest case that shows it. */
void legio_differences_add_unit_figures (GPtrArray *differences,
                                         const LegioRoster *const rosters[LEGIO_N_VERSIONS],
                                         const LegioProgress *progress);

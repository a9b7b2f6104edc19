/* SPDX-License-Identifier: MIT */

/* The effects on one roster of another version of its rule set and list: all that differs for its
 * units, and nothing that differs only for others. */

#pragma once

#include "core/army/roster.h"
#include "core/base/progress.h"
#include "core/difference/difference.h"

/* Takes the same roster, row for row, as it is read under each version. Returns LegioDifference:
 * its total, its units' figures in every table, the dice, the restrictions and special rules, and
 * the problems that it has under only one version. It is incomplete if `progress`, which may be
 * NULL, is cancelled. */
GPtrArray *legio_roster_list_effects (const LegioRoster *before, const LegioRoster *after,
                                      const LegioProgress *progress);

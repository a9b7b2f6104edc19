/* SPDX-License-Identifier: MIT */

/* A playtest's tables, as records for --tsv. */

#pragma once

#include "core/playtest/playtest-tables.h"

/* `names` has the roster and then each of the plan's opponents, as they were typed. */
void legio_print_playtest_records (const LegioPlaytest *playtest, LegioBreakdown breakdown,
                                   char *const *names);

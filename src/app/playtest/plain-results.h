/* SPDX-License-Identifier: MIT */

/* A playtest's results in the words of the window. They have no statistics, and no verdict while
 * the battles are few, since a page that is read after every few will at times be clear by luck. */

#pragma once

#include "core/playtest/playtest-tables.h"

/* `done` is whether all the battles that were planned have been played. */
char *legio_plain_results_describe_verdict (const LegioPlaytest *playtest, gboolean done);

char *legio_plain_results_describe_scope (const LegioPlaytest *playtest);

LegioResultTable *legio_plain_results_tabulate (const LegioPlaytest *playtest,
                                                LegioBreakdown breakdown);

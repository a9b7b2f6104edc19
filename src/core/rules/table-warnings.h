/* SPDX-License-Identifier: MIT */

/* What a rule set may be saved with but cannot be played with: rows that never match, and figures
 * that the code which reads their table cannot use, such as 2.5 hits. */

#pragma once

#include "core/base/progress.h"
#include "core/rules/rules.h"

/* Maps each LegioTableRow or LegioModifier of the table that has a warning to a sentence. It is
 * incomplete if `progress`, which may be NULL, is cancelled. */
GHashTable *legio_table_find_warnings (const LegioRules *rules, const LegioTable *table,
                                       const LegioProgress *progress);

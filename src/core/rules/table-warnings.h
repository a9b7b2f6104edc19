/* SPDX-License-Identifier: MIT */

/* What a rule set may be saved with but cannot be played with: rows that never match, and figures
 * that the code which reads their table cannot use, such as 2.5 hits. */

#pragma once

#include "core/base/progress.h"
#include "core/rules/working.h"

/* Maps each LegioTableRow or LegioModifier of the table that has a warning to a sentence. A row
 * that hides several others has a warning about them all, and they are added to the set `echoes`,
 * since theirs only repeat it. It is incomplete if `progress`, which may be NULL, is cancelled. */
GHashTable *legio_table_find_warnings (const LegioRules *rules, const LegioTable *table,
                                       GHashTable *echoes, const LegioProgress *progress);

/* The same for `modifiers`, which are those of a list's special rules or a troop's. They are tried
 * on `states`, a GArray of LegioUnitState that are under them. The sentences go in `warnings`,
 * which frees them. */
void legio_special_rules_find_warnings (const LegioRules *rules, const GPtrArray *modifiers,
                                        const GArray *states, GHashTable *warnings,
                                        const LegioProgress *progress);

/* SPDX-License-Identifier: MIT */

/* Changes the rule set that a roster is under. */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"

/* A copy of the roster under another rule set, or under its own as that now is. Each row remembers
 * what it cost, so that a check says what has changed. */
LegioRoster *legio_roster_copy_with_rules (const LegioRoster *roster, const LegioRules *rules,
                                           LegioCatalog *catalog);

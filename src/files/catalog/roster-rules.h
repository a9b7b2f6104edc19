/* SPDX-License-Identifier: MIT */

/* Changes the rule set that a roster is under. */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"

/* A copy of the roster under another rule set, or under its own as that now is. Each row remembers
 * what it cost, so that a check says what has changed. */
LegioRoster *legio_roster_copy_with_rules (const LegioRoster *roster, const LegioRules *rules,
                                           LegioCatalog *catalog);

/* The same, under the rule set that has the id of its own in that catalog. */
LegioRoster *legio_roster_copy_into (const LegioRoster *roster, LegioCatalog *catalog);

/* The same, under its own rules as they now are: the player's, or those that it came with. One from
 * a hidden tab may still have those from before a reload. */
LegioRoster *legio_roster_renew (const LegioRoster *roster, LegioCatalog *catalog);

/* `warnings` gains a GError for each rule set or list of which the copy has another version. */
void legio_roster_warn_of_versions (const LegioRoster *roster, const LegioRoster *copy,
                                    LegioCatalog *catalog, GPtrArray *warnings);

/* Two armies can meet only in one catalog. Where either came with carried rules, this replaces each
 * LegioRoster of the array with a copy in the catalog that has what both carry. */
void legio_rosters_join (GPtrArray *rosters, LegioCatalog *catalog, GPtrArray *warnings);

/* SPDX-License-Identifier: MIT */

/* Finds the units that an entry with no type may mean, as the roster's search would: "slingers" are
 * those with slings. They are only ever offered, and never taken unasked. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/import/units/entry.h"

typedef struct LegioTroopFinder LegioTroopFinder;

/* Costs nothing until it is first asked. */
LegioTroopFinder *legio_troop_finder_new (LegioCatalog *catalog, const LegioRules *rules);
void legio_troop_finder_free (LegioTroopFinder *finder);

/* Of LegioUnit, the likeliest first. There are few, and none after the first few entries. */
GPtrArray *legio_troop_finder_search (LegioTroopFinder *finder, const LegioEntry *entry);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTroopFinder, legio_troop_finder_free)

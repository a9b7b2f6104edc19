/* SPDX-License-Identifier: MIT */

/* Starts a playtest of rosters that may come from different catalogs. */

#pragma once

#include "core/playtest/playtest.h"
#include "files/catalog/catalog.h"

/* legio_playtest_new(), after legio_rosters_join() on all the plan's rosters. The plan's `terrain`
 * is ignored: the playtest has the one that the joint catalog gives its rules. */
LegioPlaytest *legio_playtest_start (const LegioPlaytestPlan *plan, LegioCatalog *catalog,
                                     GPtrArray *warnings, GError **error);

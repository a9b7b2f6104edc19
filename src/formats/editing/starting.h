/* SPDX-License-Identifier: MIT */

/* The ways to start a rule set or a list. */

#pragma once

#include "catalog.h"
#include "part.h"
#include "roster.h"

/* Each as it was written. The first gives NULL for a rule set that is missing. */
LegioPart *legio_part_of_rules (const LegioRules *rules, LegioCatalog *catalog);
LegioPart *legio_part_of_list (const LegioList *list, LegioCatalog *catalog);

/* These have a name and an id that are not taken. */
LegioPart *legio_house_rules_new (const LegioRules *rules, LegioCatalog *catalog);
LegioPart *legio_own_list_new (const LegioRules *rules, LegioCatalog *catalog);
LegioPart *legio_own_list_new_from_list (const LegioList *list, LegioCatalog *catalog);
LegioPart *legio_own_list_new_from_roster (const LegioRoster *roster, LegioCatalog *catalog);

/* SPDX-License-Identifier: MIT */

/* The root element of new house rules or a new list, with a name that is not taken and an identity
 * of its own (see identity.h). */

#pragma once

#include "core/army/roster.h"
#include "files/editing/definition-xml.h"

LegioElement *legio_house_rules_new (const LegioRules *rules, LegioCatalog *catalog);
LegioElement *legio_own_list_new (const LegioRules *rules, LegioCatalog *catalog);
LegioElement *legio_own_list_new_from_list (const LegioList *list, LegioCatalog *catalog);
LegioElement *legio_own_list_new_from_roster (const LegioRoster *roster, LegioCatalog *catalog);

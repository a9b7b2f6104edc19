/* SPDX-License-Identifier: MIT */

/* The ways to start a rule set or a list. */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"
#include "files/editing/element.h"

/* A player's own file, for the editor and back. What house rules keep of the built-in text is shown
 * in the player's language and saved in English, so it counts as unchanged in every language. */
LegioElement *legio_element_read_own (LegioXmlReader *reader);
GBytes *legio_element_write_own (const LegioElement *root);

/* Each as the editor shows it. The first gives NULL for a rule set that is missing. */
LegioElement *legio_element_of_rules (const LegioRules *rules, LegioCatalog *catalog);
LegioElement *legio_element_of_list (const LegioList *list, LegioCatalog *catalog);

/* These have a name and an id that are not taken. */
LegioElement *legio_house_rules_new (const LegioRules *rules, LegioCatalog *catalog);
LegioElement *legio_own_list_new (const LegioRules *rules, LegioCatalog *catalog);
LegioElement *legio_own_list_new_from_list (const LegioList *list, LegioCatalog *catalog);
LegioElement *legio_own_list_new_from_roster (const LegioRoster *roster, LegioCatalog *catalog);

/* SPDX-License-Identifier: MIT */

/* The ways to start a rule set or a list. */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"
#include "files/editing/element.h"

/* A player's own file, for the editor and back. What house rules keep of the built-in text is shown
 * in the player's language and saved in English, so it counts as unchanged in every language. */
LegioPart *legio_part_read_own (LegioXmlReader *reader);
GBytes *legio_part_write_own (const LegioPart *root);

/* Each as the editor shows it. The first gives NULL for a rule set that is missing. */
LegioPart *legio_part_of_rules (const LegioRules *rules, LegioCatalog *catalog);
LegioPart *legio_part_of_list (const LegioList *list, LegioCatalog *catalog);

/* These have a name and an id that are not taken. */
LegioPart *legio_house_rules_new (const LegioRules *rules, LegioCatalog *catalog);
LegioPart *legio_own_list_new (const LegioRules *rules, LegioCatalog *catalog);
LegioPart *legio_own_list_new_from_list (const LegioList *list, LegioCatalog *catalog);
LegioPart *legio_own_list_new_from_roster (const LegioRoster *roster, LegioCatalog *catalog);

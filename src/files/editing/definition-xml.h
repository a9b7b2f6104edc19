/* SPDX-License-Identifier: MIT */

/* Reads a rule set's or a list's file as elements for the editor, and writes them back. Built-in
 * text is shown in the player's language and saved in English, so that house rules count as
 * unchanged in every language. */

#pragma once

#include "files/catalog/catalog.h"
#include "files/editing/element.h"

/* For a file of the player's own. It is written in the lowest `format` that can hold it. */
LegioElement *legio_element_read_own (LegioXmlReader *reader);
GBytes *legio_element_write_own (const LegioElement *root);
GBytes *legio_element_write_own_carrying (const LegioElement *list, const GPtrArray *carried);

/* For what the catalog has loaded. Returns NULL for a rule set that is `missing`. */
LegioElement *legio_element_of_rules (const LegioRules *rules, LegioCatalog *catalog);
LegioElement *legio_element_of_list (const LegioList *list, LegioCatalog *catalog);

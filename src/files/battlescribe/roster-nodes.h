/* SPDX-License-Identifier: MIT */

/* Reads what any element of a BattleScribe roster may have, in the forms that builders save. */

#pragma once

#include "core/rules/rules.h"
#include "files/xml/xml-reader.h"

/* Never NULL: a wrapper that is missing is as good as an empty one. */
const xmlNode *legio_battlescribe_child (const xmlNode *node, const char *name);

/* Adds the element's `customNotes` to `notes`, on a new line. BlueScribe saves them as an
 * attribute. */
void legio_battlescribe_append_notes (GString *notes, const xmlNode *node);

/* Returns FALSE, and leaves `cost` as it was, if the element has no readable cost of its own. */
gboolean legio_battlescribe_read_cost (const xmlNode *node, const LegioRules *rules,
                                       LegioPoints *cost);

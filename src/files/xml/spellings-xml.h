/* SPDX-License-Identifier: MIT */

/* The spellings by which a unit's code may name a rule set's types and options. Both functions
 * need all of those to be declared. */

#pragma once

#include "core/rules/rules.h"
#include "files/xml/translation.h"

/* Ids, English names and aliases. One that would mean two things is a fault. */
void legio_spellings_read_xml (LegioXmlReader *reader, const xmlNode *root, LegioRules *rules,
                               const LegioTranslation *translation);

/* Adds names in the player's language. One that already means something else is skipped, so that a
 * rule set is valid in every language or in none. */
void legio_spellings_add_local (const xmlNode *root, LegioRules *rules,
                                const LegioTranslation *translation);

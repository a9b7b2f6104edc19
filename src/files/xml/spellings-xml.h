/* SPDX-License-Identifier: MIT */

/* The spellings by which a unit's code may name a rule set's types and options. Both functions
 * need all of those to be declared. */

#pragma once

#include "core/rules/rules.h"
#include "files/xml/translation.h"

/* Ids, English names and aliases. One that would mean two things is a fault. */
void legio_spellings_read_xml (LegioXmlReader *reader, const xmlNode *root, LegioRules *rules,
                               const LegioTranslation *translation);

/* Names in the player's language. One that means something else already is passed over, so that a
 * rule set is as sound in one language as in another. */
void legio_spellings_add_local (const xmlNode *root, LegioRules *rules,
                                const LegioTranslation *translation);

/* SPDX-License-Identifier: MIT */

/* Conditions, tables and modifiers in XML. Rule sets have all three, and lists have modifiers. */

#pragma once

#include "core/rules/rules.h"
#include "files/xml/xml-reader.h"

/* An attribute that must be there, as a string that lasts as long as the rule set. */
const char *legio_xml_keep_required (LegioXmlReader *reader, const xmlNode *node,
                                     const char *attribute, LegioRules *rules);

/* Adds the tags that an attribute names, split at spaces. */
void legio_tags_read_xml (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                          const LegioRules *rules, LegioTags *tags);

LegioCondition legio_condition_read_xml (LegioXmlReader *reader, const xmlNode *node,
                                         const LegioRules *rules);

/* Adds a LegioClause for each child named `element`, with its text from `attribute`. */
void legio_clauses_read_xml (LegioXmlReader *reader, const xmlNode *parent, const char *element,
                             const char *attribute, LegioRules *rules, GPtrArray *clauses);

/* Adds the table to `rules`. It may read the tables that are there already. */
void legio_table_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules);

/* Reads a list's modifier, which names the table that it changes. Its label lasts as long as the
 * reader. Returns NULL after a fault. */
LegioModifier *legio_modifier_read_xml (LegioXmlReader *reader, const xmlNode *node,
                                        const LegioRules *rules);

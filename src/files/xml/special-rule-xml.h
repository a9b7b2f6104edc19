/* SPDX-License-Identifier: MIT */

/* The <special-rule> elements of a troop type, a list or a list's troop. */

#pragma once

#include "core/army/list.h"
#include "files/xml/xml-reader.h"

/* Call it once the tables are read. It adds the modifiers to them, for units of just this type. */
void legio_type_read_special_rules (LegioXmlReader *reader, const xmlNode *node, LegioRules *rules,
                                    LegioType *type);

void legio_troop_read_special_rules (LegioXmlReader *reader, const xmlNode *node, LegioList *list,
                                     LegioTroop *troop);
void legio_list_read_special_rules (LegioXmlReader *reader, const xmlNode *node, LegioList *list);

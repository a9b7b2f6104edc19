/* SPDX-License-Identifier: MIT */

/* A list's restrictions as XML: upgrades, quotas and allies. */

#pragma once

#include "core/army/list.h"
#include "files/xml/xml-reader.h"

/* Reads the <choice>s of a troop's element. */
void legio_upgrades_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioArmy *army,
                              LegioTroop *troop);

/* Reads what the element of a list or variant says of its army. Give it the list's first. */
void legio_restrictions_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioList *list,
                                  LegioArmy *army);

/* Checks the troops that the element's quotas name. Call it once the list has all its variants,
 * since the list's own quotas may name their troops. */
void legio_restrictions_check_xml (LegioXmlReader *reader, const xmlNode *node,
                                   const LegioArmy *army);

/* Reads `min` and `max`, and fails if they cross. */
void legio_bounds_read_xml (LegioXmlReader *reader, const xmlNode *node, guint *min, guint *max);

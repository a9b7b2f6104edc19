/* SPDX-License-Identifier: MIT */

/* A roster as XML, in a file of its own or inside another. */

#pragma once

#include "core/army/roster.h"
#include "files/xml/resolver.h"
#include "files/xml/xml-reader.h"
#include "files/xml/xml-writer.h"

LegioRoster *legio_roster_read_xml (LegioXmlReader *reader, const LegioResolver *resolver,
                                    GError **error);

/* The first carries nothing, so save a roster as a document. `carried` is of LegioSource. */
GBytes *legio_roster_to_xml (const LegioRoster *roster);
GBytes *legio_roster_to_xml_carrying (const LegioRoster *roster, const GPtrArray *carried);

/* The lowest `format` that can hold the roster's own element. */
guint legio_roster_find_format (const LegioRoster *roster);

/* One <roster> element. The reader always gives a roster, and keeps any fault for its caller. */
LegioRoster *legio_roster_read_element (LegioXmlReader *reader, xmlNode *node,
                                        const LegioResolver *resolver);
void legio_roster_write_element (LegioXmlWriter *writer, const LegioRoster *roster);

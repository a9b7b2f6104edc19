/* SPDX-License-Identifier: MIT */

/* A battle as XML. It holds every cell and both rosters, so it depends neither on the terrain
 * generator nor on any roster's file, and it opens whatever has become of its rule set. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/xml/resolver.h"
#include "files/xml/xml-reader.h"
#include "files/xml/xml-writer.h"

LegioBattle *legio_battle_read_xml (LegioXmlReader *reader, const LegioResolver *resolver,
                                    GError **error);

/* `name` is what messages call the file. */
LegioBattle *legio_battle_from_xml (GBytes *bytes, const char *name, const LegioResolver *resolver,
                                    GError **error);

/* The first carries nothing, so save a battle as a document. `carried` is of LegioSource. */
GBytes *legio_battle_to_xml (const LegioBattle *battle);
GBytes *legio_battle_to_xml_carrying (const LegioBattle *battle, const GPtrArray *carried);

/* The same, as an element of another file. */
void legio_battle_write_element (LegioXmlWriter *writer, const LegioBattle *battle,
                                 const GPtrArray *carried);

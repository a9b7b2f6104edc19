/* SPDX-License-Identifier: MIT */

/* A battle as XML. It holds every cell and both rosters whole, so it owes nothing to the generator
 * that rolled it or to any other file. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/catalog/catalog.h"
#include "files/xml/xml-reader.h"

/* The rule set's own terrain or else, borrowed, that of the one that it is based on or the default.
 */
const LegioTerrain *legio_catalog_require_terrain (LegioCatalog *catalog, const LegioRules *rules,
                                                   GError **error);

LegioBattle *legio_battle_read_xml (LegioXmlReader *reader, LegioCatalog *catalog, GError **error);

/* `name` is what messages call the file. */
LegioBattle *legio_battle_from_xml (GBytes *bytes, const char *name, LegioCatalog *catalog,
                                    GError **error);
GBytes *legio_battle_to_xml (const LegioBattle *battle);

/* SPDX-License-Identifier: MIT */

/* A game at a real table as XML: both rosters, and every declaration with its dice. It is played
 * again as it is read. */

#pragma once

#include "core/tabletop/tabletop.h"
#include "files/xml/resolver.h"
#include "files/xml/xml-reader.h"

LegioTabletop *legio_tabletop_read_xml (LegioXmlReader *reader, const LegioResolver *resolver,
                                        GError **error);

/* `carried` is of LegioSource. */
GBytes *legio_tabletop_to_xml_carrying (const LegioTabletop *tabletop, const GPtrArray *carried);

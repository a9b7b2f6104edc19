/* SPDX-License-Identifier: MIT */

/* One order of a game, with its dice, as an element of <orders>. */

#pragma once

#include "core/game/game.h"
#include "files/xml/xml-reader.h"
#include "files/xml/xml-writer.h"

/* The game after that order. For one that is not legal, it fails the reader and returns NULL. */
LegioGame *legio_order_read_xml (LegioXmlReader *reader, const xmlNode *node,
                                 const LegioGame *game);

/* `before` is the position that the order was given in. */
void legio_order_write_xml (LegioXmlWriter *writer, const LegioPosition *before,
                            const LegioPly *ply);

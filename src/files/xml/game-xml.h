/* SPDX-License-Identifier: MIT */

/* A game as XML: its battle whole, its options, and every order and die. Reading it plays it again,
 * so it needs neither the generator of dice nor any player. */

#pragma once

#include "core/game/game.h"
#include "files/xml/resolver.h"
#include "files/xml/xml-reader.h"

/* Fails at the first order that is not legal. */
LegioGame *legio_game_read_xml (LegioXmlReader *reader, const LegioResolver *resolver,
                                GError **error);

/* `carried` is of LegioSource. The second leaves out every private briefing. */
GBytes *legio_game_to_xml_carrying (const LegioGame *game, const GPtrArray *carried);
GBytes *legio_game_to_shared_xml (const LegioGame *game, const GPtrArray *carried);

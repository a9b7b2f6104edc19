/* SPDX-License-Identifier: MIT */

/* A game as a document. It always carries its rule set and lists, and plays by them whatever has
 * since become of the player's own. */

#pragma once

#include "core/game/game.h"
#include "files/document/document.h"

extern const LegioDocumentKind legio_game_kind;

/* `catalog` is that of the document of its battle, or of the game before its last order. */
LegioDocument *legio_document_new_game (const LegioGame *game, LegioCatalog *catalog);

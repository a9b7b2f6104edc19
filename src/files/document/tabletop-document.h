/* SPDX-License-Identifier: MIT */

/* A game at a real table as a document. Like a game on the screen, it always carries its rule set
 * and lists, and plays by them whatever has since become of the player's own. */

#pragma once

#include "core/tabletop/tabletop.h"
#include "files/document/document.h"

extern const LegioDocumentKind legio_tabletop_kind;

/* `catalog` is the player's, or that of the document before this one. */
LegioDocument *legio_document_new_tabletop (const LegioTabletop *tabletop, LegioCatalog *catalog);

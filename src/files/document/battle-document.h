/* SPDX-License-Identifier: MIT */

/* A battle as a document. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/document/document.h"

#define LEGIO_PACK_LAYOUT "pack"

extern const LegioDocumentKind legio_battle_kind;

/* If an army came with carried rules, the document has a copy of the battle that carries them. */
LegioDocument *legio_document_new_battle (const LegioBattle *battle, LegioCatalog *catalog);

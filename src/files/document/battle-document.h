/* SPDX-License-Identifier: MIT */

/* A battle as something to save, print and export. */

#pragma once

#include "core/battlefield/battle.h"
#include "files/document/document.h"

extern const LegioContentKind legio_battle_kind;

LegioContent *legio_content_new_battle (const LegioBattle *battle, LegioCatalog *catalog);

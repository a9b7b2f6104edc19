/* SPDX-License-Identifier: MIT */

/* A battle as something to save, print and export. */

#pragma once

#include "battle.h"
#include "content.h"

extern const LegioContentKind legio_battle_kind;

LegioContent *legio_content_new_battle (const LegioBattle *battle, LegioCatalog *catalog);

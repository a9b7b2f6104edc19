/* SPDX-License-Identifier: MIT */

/* The whole of a game of Legio Quaternarius, in our own words. The procedure is the umpire's, so it
 * is code here as it is there, and holds for any house rules. No sentence has a figure of the rule
 * set's in it: each comes from phrases.h. */

#pragma once

#include "core/game/rulebook.h"
#include "print/sheet/sheet.h"

void legio_sheet_add_game_reference (LegioSheet *sheet, const LegioRulebook *book);

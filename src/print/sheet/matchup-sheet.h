/* SPDX-License-Identifier: MIT */

/* The factors of two armies against each other, with every standing modifier added. */

#pragma once

#include "core/odds/matchup.h"
#include "print/sheet/sheet.h"

/* Starts a new page. */
void legio_sheet_add_matchup (LegioSheet *sheet, const LegioMatchup *matchup);

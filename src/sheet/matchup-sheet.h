/* SPDX-License-Identifier: MIT */

/* The factors of two armies against each other, with every standing modifier added. */

#pragma once

#include "matchup.h"
#include "sheet.h"

/* Starts a new page. */
void legio_sheet_add_matchup (LegioSheet *sheet, const LegioMatchup *matchup);

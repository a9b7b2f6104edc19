/* SPDX-License-Identifier: MIT */

/* The figures with which an army's score is kept, on a web page or by hand. They come from the
 * ledger of a game at a real table, so the page only looks them up and adds them. */

#pragma once

#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

/* Gives a sheet that has no cards one for each unit, with its losses, and fills in its `scoring`.
 */
void legio_sheet_add_scoring (LegioSheet *sheet, const LegioSummary *summary);

/* For paper: the loss at which the army breaks, if there is one, and room to add up its losses. */
void legio_sheet_add_breaking_line (LegioSheet *sheet, const LegioSummary *summary);

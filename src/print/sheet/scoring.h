/* SPDX-License-Identifier: MIT */

/* The figures with which a web page keeps an army's score. They come from the ledger of a game at a
 * real table, so the page only looks them up and adds them. */

#pragma once

#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

/* Gives a sheet that has no cards one for each unit, with its losses, and fills in its `scoring`.
 * `break_point` is a scenario's percentage, or 0 for the rule set's. */
void legio_sheet_add_scoring (LegioSheet *sheet, const LegioSummary *summary, guint break_point);

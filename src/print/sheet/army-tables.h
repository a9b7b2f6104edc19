/* SPDX-License-Identifier: MIT */

/* The rule tables as they apply to one army. */

#pragma once

#include "print/sheet/factors.h"

/* The tables whose columns are kinds of foe, with a line for each row of the roster. */
void legio_sheet_add_combat_tables (LegioSheet *sheet, const LegioSummary *summary);

/* The rest, such as movement, with one line for all the units with the same values. It leaves the
 * sheet in three columns. */
void legio_sheet_add_shared_tables (LegioSheet *sheet, const LegioSummary *summary);

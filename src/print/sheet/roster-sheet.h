/* SPDX-License-Identifier: MIT */

/* The roster sheet: all that a player needs at the table, on one sheet for a standard army. */

#pragma once

#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

/* Starts a new page. Fails, adding nothing, if there are too many units to print. */
gboolean legio_sheet_add_roster (LegioSheet *sheet, const LegioSummary *summary, GError **error);

/* The same for a pack, with a private briefing unless that is NULL. The list's notes and
 * restrictions are left out, since the army has been chosen by then. */
gboolean legio_sheet_add_pack_roster (LegioSheet *sheet, const LegioSummary *summary,
                                      const char *heading, const char *private_briefing,
                                      GError **error);

/* For a screen, it also has what scoring.h adds, and the reference. */
LegioSheet *legio_roster_sheet_new (const LegioSummary *summary, GError **error);

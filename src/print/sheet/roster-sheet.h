/* SPDX-License-Identifier: MIT */

/* The roster sheet: all that a player needs at the table, on one sheet for a standard army. */

#pragma once

#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

/* Starts a new page. Fails, adding nothing, if there are too many units to print. */
gboolean legio_sheet_add_roster (LegioSheet *sheet, const LegioSummary *summary, GError **error);

typedef struct {
  const char *heading;
  const char *text; /* may be NULL */
} LegioPrivateBriefing;

/* The same for a pack. The list's restrictions are left out, since the army has been chosen by
 * then. Any that it breaks are still at the top. */
gboolean legio_sheet_add_pack_roster (LegioSheet *sheet, const LegioSummary *summary,
                                      LegioPrivateBriefing briefing, GError **error);

/* For a screen, it also has what scoring.h adds, and the reference. */
LegioSheet *legio_roster_sheet_new (const LegioSummary *summary, GError **error);

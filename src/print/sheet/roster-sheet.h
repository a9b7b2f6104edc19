/* SPDX-License-Identifier: MIT */

/* The roster sheet: all that a player needs at the table, on one sheet for a standard army. */

#pragma once

#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

/* Starts a new page. Fails, adding nothing, if there are too many units to print. */
gboolean legio_sheet_add_roster (LegioSheet *sheet, const LegioSummary *summary, GError **error);

/* Whose sheet it is, in a pack. */
typedef struct {
  const char *name;
  const char *briefing_heading;
  const char *briefing; /* private; may be NULL */
} LegioPackSide;

/* The same for a pack. The list's restrictions are left out, since the army has been chosen by
 * then. Any that it breaks are still at the top. */
gboolean legio_sheet_add_pack_roster (LegioSheet *sheet, const LegioSummary *summary,
                                      const LegioPackSide *side, GError **error);

/* For a screen, it also has what scoring.h adds, and the reference. */
LegioSheet *legio_roster_sheet_new (const LegioSummary *summary, const LegioSheetOptions *options,
                                    GError **error);

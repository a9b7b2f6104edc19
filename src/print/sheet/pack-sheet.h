/* SPDX-License-Identifier: MIT */

/* The pack: all the paper for one evening's game. It has the battle sheet, each army with its
 * private briefing, the labels and the reference, each on leaves of its own. */

#pragma once

#include "print/sheet/battle-sheet.h"
#include "print/sheet/roster-summary.h"

/* A side whose summary is NULL is left out, with its briefing. Fails if an army has too many units
 * to print. */
LegioSheet *legio_pack_sheet_new (const LegioBattle *battle,
                                  const LegioSummary *const armies[LEGIO_N_SIDES],
                                  const LegioMapDrawings *drawings,
                                  const LegioSheetOptions *options, GError **error);

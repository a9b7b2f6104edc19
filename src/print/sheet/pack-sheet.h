/* SPDX-License-Identifier: MIT */

/* The pack: all the paper for one evening's game. It has the battle sheet, each army with its
 * private briefing, the labels and the reference, each on leaves of its own. */

#pragma once

#include "print/sheet/battle-sheet.h"
#include "print/sheet/roster-summary.h"

/* `armies` has NULL for a side with none. With a `reader`, the other side's army and briefing are
 * left out. Fails if an army has too many units to print. */
LegioSheet *legio_pack_sheet_new (const LegioBattle *battle,
                                  const LegioSummary *const armies[LEGIO_N_SIDES],
                                  const LegioSide *reader, const LegioMapDrawings *drawings,
                                  const LegioSheetOptions *options, GError **error);

/* Its labels alone. Fails too if there are no units. */
LegioSheet *legio_pack_label_sheet_new (const LegioBattle *battle,
                                        const LegioSummary *const armies[LEGIO_N_SIDES],
                                        const LegioSheetOptions *options, GError **error);

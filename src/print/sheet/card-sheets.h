/* SPDX-License-Identifier: MIT */

/* A card, or a label for its base, for every single unit. */

#pragma once

#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

/* Adds a label for each unit to a sheet of labels, and a card to any other. The summary must have
 * passed legio_summary_check_singles(). */
void legio_sheet_add_units (LegioSheet *sheet, const LegioSummary *summary, gboolean outlined);

LegioSheet *legio_card_sheet_new (const LegioSummary *summary, const LegioSheetOptions *options,
                                  GError **error);
LegioSheet *legio_label_sheet_new (const LegioSummary *summary, const LegioSheetOptions *options,
                                   GError **error);

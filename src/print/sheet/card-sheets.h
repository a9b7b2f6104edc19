/* SPDX-License-Identifier: MIT */

/* A card, or a label for its base, for every single unit. */

#pragma once

#include "print/sheet/roster-summary.h"
#include "print/sheet/sheet.h"

LegioSheet *legio_card_sheet_new (const LegioSummary *summary, GError **error);
LegioSheet *legio_label_sheet_new (const LegioSummary *summary, GError **error);

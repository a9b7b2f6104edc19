/* SPDX-License-Identifier: MIT */

/* A card, or a label for its base, for every single unit. */

#pragma once

#include "roster-summary.h"
#include "sheet.h"

LegioSheet *legio_card_sheet_new (const LegioSummary *summary, GError **error);
LegioSheet *legio_label_sheet_new (const LegioSummary *summary, GError **error);

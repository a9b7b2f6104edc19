/* SPDX-License-Identifier: MIT */

/* The reference for rules that Legio cannot play, which is just their data. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/sheet.h"

/* The paragraphs, and then the tables. */
void legio_sheet_add_data_reference (LegioSheet *sheet, const LegioRules *rules);

/* One table under its own name, with its note and its modifiers. */
void legio_sheet_add_whole_table (LegioSheet *sheet, const LegioRules *rules,
                                  const LegioTable *table);

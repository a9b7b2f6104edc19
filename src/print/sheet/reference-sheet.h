/* SPDX-License-Identifier: MIT */

/* What a player would otherwise look up in the rules, on two sides. Its figures are straight from
 * the rule set's data, so that house rules show. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/sheet.h"

/* Its distances are lengths if the table of `options` has no grid. */
LegioSheet *legio_reference_sheet_new (const LegioRules *rules, const LegioSheetOptions *options);

/* What the reference leaves out, since it is settled before a battle: costs, bases and figures. */
LegioSheet *legio_price_sheet_new (const LegioRules *rules);

/* SPDX-License-Identifier: MIT */

/* The troops that a modifier seems by its label to be for, but that its condition leaves out. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/sheet.h"

/* `label` with those troops after it, as in "No shield (not for SHC, El)". */
const char *legio_sheet_add_exemptions (LegioSheet *sheet, const LegioRules *rules,
                                        const LegioModifier *modifier, const char *label);

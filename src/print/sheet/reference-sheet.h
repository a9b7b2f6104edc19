/* SPDX-License-Identifier: MIT */

/* A rule set's tables and modifiers, straight from its data, so that house rules show. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/sheet.h"

LegioSheet *legio_reference_sheet_new (const LegioRules *rules);

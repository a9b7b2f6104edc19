/* SPDX-License-Identifier: MIT */

/* A rule set's own paragraphs. House rules take any that they lack from the published rules, so a
 * copy that was saved before those were written is as complete. An empty one is left out. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/sheet.h"

/* Each name is a heading if `headed`, and otherwise starts its paragraph. */
void legio_sheet_add_topics (LegioSheet *sheet, const LegioRules *rules, gboolean headed);

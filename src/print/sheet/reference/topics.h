/* SPDX-License-Identifier: MIT */

/* A rule set's own paragraphs. House rules take any that they lack from the published rules, so a
 * copy that was saved before those were written is as complete. An empty one is left out. */

#pragma once

#include "core/rules/rules.h"
#include "print/sheet/sheet.h"

/* Whether it is one of the paragraphs that Legio Quaternarius had in 1.0.0. House rules of that
 * time have copies, which are not the player's work, and whose figures need no longer be their own.
 */
gboolean legio_topic_is_retired (const char *text);

/* Each name is a heading if `headed`, and otherwise starts its paragraph. */
void legio_sheet_add_topics (LegioSheet *sheet, const LegioRules *rules, gboolean headed);

/* Whether they would fill half a page under headings. */
gboolean legio_topics_are_long (const LegioRules *rules);

/* In small type, each beside its name. */
void legio_sheet_add_topic_list (LegioSheet *sheet, const LegioRules *rules);

/* SPDX-License-Identifier: MIT */

/* A roster as text for chat and forums. Every markup has the same lines:
 *
 *   Hannibal
 *   List: Later Carthage                          (and the rest of roster-facts.h)
 *
 *   2 × Numidian Horse (LC*J,Sh*Elite) @ 10 = 20  (no figures where a unit has no price)
 *     > A line of this row's notes
 *   1 × General (General) @ 25 = 25, locked
 *
 *   Total: 45 points, 3 units
 *
 *   Notes:
 *   The roster's notes, to the end.
 *
 * Markdown puts a backslash before the player's punctuation, and codes in code spans. BBCode has
 * no escape that every forum knows, so an empty "[b][/b]" follows each of the player's "[". */

#pragma once

#include "print/sheet/roster-summary.h"

char *legio_summary_to_text (const LegioSummary *summary);
char *legio_summary_to_markdown (const LegioSummary *summary);
char *legio_summary_to_bbcode (const LegioSummary *summary);

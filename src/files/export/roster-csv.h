/* SPDX-License-Identifier: MIT */

/* A roster as CSV for a spreadsheet: UTF-8 with a byte-order mark, and semicolons between fields
 * where the locale has a decimal comma.
 *
 *   Count,Name,Code,Equipment,Cost,Subtotal,Notes,Hits,Move,Morale
 *   2,"Numidian Horse","LC*J,Sh*Elite","Light Cavalry, javelin, shield · Elite",10,20,,4,8,70
 *   3,"Total",,,,45
 *
 *   ,"Roster","Hannibal"
 *   ,"List","Later Carthage"      (the rest of roster-facts.h, then any "Notes")
 *
 * Text that starts with = + - or @, after any spaces and apostrophes, gains one apostrophe. */

#pragma once

#include "print/sheet/roster-summary.h"

char *legio_summary_to_csv (const LegioSummary *summary);

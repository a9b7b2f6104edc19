/* SPDX-License-Identifier: MIT */

/* Text read a line at a time: typed units, or a web page's table that was copied with a cell to a
 * line. */

#pragma once

#include "files/import/entry.h"

GPtrArray *legio_entries_from_lines (const char *whole, const LegioRules *rules);

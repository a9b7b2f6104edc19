/* SPDX-License-Identifier: MIT */

/* A playtest as plain text, and for a spreadsheet. */

#pragma once

#include "core/playtest/playtest-tables.h"

/* The verdict, and the tables from `first` to `last`. */
char *legio_playtest_to_text (const LegioPlaytest *playtest, LegioBreakdown first,
                              LegioBreakdown last);

/* The same tables, one under another, with a number to a cell. Its headings are in English. */
char *legio_playtest_to_csv (const LegioPlaytest *playtest);

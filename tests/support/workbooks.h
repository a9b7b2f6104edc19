/* SPDX-License-Identifier: MIT */

/* Makes workbooks in memory, from XML that a test writes. The fuzzers use it too. */

#pragma once

#include <glib.h>

/* `members` is each file's path and then its text, up to a NULL. */
GBytes *legio_test_zip (const char *const *members);

/* `sheets` is, for each sheet, the attributes of its <sheet> and then what its <worksheet> holds,
 * up to a NULL. The shared strings are 0 "Qty", 1 "Unit", 2 "Type", and 3 "HI*PK,Sh" as rich text.
 * The styles are 1 a built-in date, 2 a custom one, 3 struck out, and 4 a number with "pts". */
GBytes *legio_test_xlsx (const char *const *sheets);

/* Likewise, with one sheet whose whole XML is given. */
GBytes *legio_test_xlsx_of_xml (const char *worksheet);

/* `tables` is what <office:spreadsheet> holds. The styles are "hidden", for a table, and "struck".
 */
GBytes *legio_test_ods (const char *tables);

/* Tab-separated lines as a <sheetData>, and as the rows of a <table:table>. Figures are numbers. */
char *legio_test_xlsx_rows (const char *lines);
char *legio_test_ods_rows (const char *lines);

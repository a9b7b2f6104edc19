/* SPDX-License-Identifier: MIT */

/* A table's size as people type it: "48x36", "6 x 4 ft", "48×36″", "1,2m x 90cm". */

#pragma once

#include "core/battlefield/table-size.h"

/* Either text may be NULL or blank, for the rule set's own. A number with no unit takes that of the
 * other numbers, or else inches. The result is in the cell's unit, because distances are measured
 * in that, and is not `gridless`. Whether a battle fits it is for legio_table_size_find_grid(). */
gboolean legio_table_size_parse (const char *size_text, const char *cell_text,
                                 const LegioTerrain *terrain, LegioTableSize *size, GError **error);

/* What that reads as the same again, in every language: "120x90cm" and "5cm". */
char *legio_table_size_write (const LegioTableSize *size);
char *legio_table_size_write_cell (const LegioTableSize *size);

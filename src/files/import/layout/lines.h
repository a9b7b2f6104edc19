/* SPDX-License-Identifier: MIT */

/* Text with no delimiter: typed lines, tables lined up with spaces, and tables that a browser has
 * copied with a cell to a line. */

#pragma once

#include "files/import/layout/rows.h"

/* Returns LegioCellRow. */
GPtrArray *legio_cell_rows_from_lines (const char *whole, const LegioLexicon *lexicon);

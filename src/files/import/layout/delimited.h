/* SPDX-License-Identifier: MIT */

/* Text whose cells are parted by tabs, semicolons, bars or commas. */

#pragma once

#include "files/import/layout/rows.h"

/* Returns '\0' for text that is no such table. `expected` says that it came from a file of one. */
char legio_delimiter_choose (const char *text, gboolean expected, const LegioLexicon *lexicon);

/* Returns LegioCellRow. They may end soon after one that is `too_wide`, unless that is headings. */
GPtrArray *legio_cell_rows_from_delimited (const char *text, char delimiter,
                                           const LegioLexicon *lexicon);

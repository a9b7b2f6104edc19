/* SPDX-License-Identifier: MIT */

/* Tables whose columns are lined up with spaces, as in a terminal or in the text of a PDF. */

#pragma once

#include "files/import/layout/rows.h"

/* If the line is such a table's headings, adds their row and returns where each lies. */
GArray *legio_aligned_add_headings (GPtrArray *rows, guint number, const char *line,
                                    const LegioLexicon *lexicon);

/* Adds a row with each piece of the line under the nearest of those headings. */
void legio_aligned_add_row (GPtrArray *rows, guint number, const char *line, const GArray *columns);

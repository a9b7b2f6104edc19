/* SPDX-License-Identifier: MIT */

/* A table that runs sideways: its headings are the first column, and each other column is a unit.
 */

#pragma once

#include "files/import/layout/rows.h"

/* If `rows` has such a table, puts a LegioCellRow for each of its columns in place of its rows. */
void legio_cell_rows_transpose_sideways (GPtrArray *rows, const LegioLexicon *lexicon);

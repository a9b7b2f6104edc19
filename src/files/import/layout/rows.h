/* SPDX-License-Identifier: MIT */

/* Rows of bare cells, however the text parted them, and the records that they make once the
 * headings among them are understood. */

#pragma once

#include "files/import/layout/headings.h"

typedef struct {
  guint line;
  guint last_line;
  guint indent;
  gboolean typed; /* its one cell is a whole line, as it was typed */
  gboolean is_column;
  gboolean too_wide; /* it has something beyond the last column allowed */
  GPtrArray *cells;  /* of strings, which may be empty */
} LegioCellRow;

GPtrArray *legio_cell_rows_new (void);
LegioCellRow *legio_cell_rows_add (GPtrArray *rows, guint line);
void legio_cell_rows_add_typed (GPtrArray *rows, guint line, const char *text);

/* Returns LegioRecord. Rows of headings, of their units of measure and of ruled lines make none. */
GPtrArray *legio_cell_rows_to_records (const GPtrArray *rows, const LegioLexicon *lexicon);

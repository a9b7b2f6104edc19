/* SPDX-License-Identifier: MIT */

/* The columns of a table: what its headings mean, and a row's cells as an entry. */

#pragma once

#include "files/import/entry.h"

typedef enum {
  LEGIO_MEANS_OTHER,
  LEGIO_MEANS_COUNT,
  LEGIO_MEANS_NAME,
  LEGIO_MEANS_CODE,
  LEGIO_MEANS_COST,
  LEGIO_MEANS_SUBTOTAL,
  LEGIO_MEANS_NOTES,
} LegioColumnMeaning;

LegioColumnMeaning legio_heading_find_meaning (const char *heading);

/* Returns a LegioColumnMeaning for each cell, or NULL if they are not a table's headings. */
GArray *legio_headings_read (const GPtrArray *cells);

gboolean legio_cell_is_figure (const char *cell);
gboolean legio_cell_is_total (const char *cell);

/* If `fields` is NULL, each cell's meaning is guessed from its content. */
void legio_entries_add_row (GPtrArray *entries, guint line, const GPtrArray *cells,
                            const GArray *fields, const LegioRules *rules);

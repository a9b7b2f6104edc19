/* SPDX-License-Identifier: MIT */

/* The columns of a table: what its headings mean, and a row's cells as an entry. */

#pragma once

#include "files/import/entry.h"

typedef enum {
  LEGIO_FIELD_OTHER,
  LEGIO_FIELD_COUNT,
  LEGIO_FIELD_NAME,
  LEGIO_FIELD_CODE,
  LEGIO_FIELD_COST,
  LEGIO_FIELD_SUBTOTAL,
  LEGIO_FIELD_NOTES,
} LegioField;

LegioField legio_field_find (const char *heading);

/* Returns a LegioField for each cell, or NULL if they are not a table's headings. */
GArray *legio_fields_read (const GPtrArray *cells);

gboolean legio_cell_is_figure (const char *cell);
gboolean legio_cell_is_total (const char *cell);

/* Without `fields`, each cell is known by its looks. */
void legio_entries_add_row (GPtrArray *entries, guint line, const GPtrArray *cells,
                            const GArray *fields, const LegioRules *rules);

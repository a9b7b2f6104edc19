/* SPDX-License-Identifier: MIT */

/* The cells of a table's rows, as a player sees and types them. A row keeps them in one of three
 * ways: see "Rule sets" in docs/formats.md. */

#pragma once

#include "files/editing/element.h"

/* One for each column, unless the row is a single text. */
guint legio_cells_count (const LegioElement *row);

char *legio_cells_get (const LegioElement *row, guint index);
gboolean legio_cells_set (LegioElement *row, guint index, const char *typed, GError **error);

/* These three keep the rows in step with the columns. Call one just before the columns change. A
 * new column copies the one at index `like`, or is empty if there is none there. */
void legio_cells_add_column (LegioElement *table, guint index, guint like);
void legio_cells_remove_column (LegioElement *table, guint index);
void legio_cells_swap_columns (LegioElement *table, guint a, guint b);

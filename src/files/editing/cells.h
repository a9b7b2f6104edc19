/* SPDX-License-Identifier: MIT */

/* The cells of a table's rows, as a player sees and types them. A row keeps them in one of three
 * ways: see "Rule sets" in docs/formats.md. */

#pragma once

#include "files/editing/element.h"

/* One for each column, unless the row is a single text. */
guint legio_cells_count (const LegioPart *row);

char *legio_cells_get (const LegioPart *row, guint index);
gboolean legio_cells_set (LegioPart *row, guint index, const char *typed, GError **error);

/* Each keeps the rows in step with their columns. Call it just before the columns change. A new
 * column copies the one at `like`, or is empty if there is none there. */
void legio_cells_add_column (LegioPart *table, guint index, guint like);
void legio_cells_remove_column (LegioPart *table, guint index);
void legio_cells_swap_columns (LegioPart *table, guint a, guint b);

/* SPDX-License-Identifier: MIT */

/* A value with its label, such as "Move 8": a LegioTextRow whose `title` is the label and whose
 * `text` is the value. There are three layouts: a line of a sum, a tile of the stat line, and a
 * cell of a table. */

#pragma once

#include "app/widgets/text-row.h"
#include "core/rules/working.h"

typedef enum {
  LEGIO_VALUE_LAYOUT_LINE,
  LEGIO_VALUE_LAYOUT_TILE,
  LEGIO_VALUE_LAYOUT_CELL,
} LegioValueLayout;

GtkWidget *legio_value_view_new (LegioValueLayout layout, const char *label, const char *value);

/* Shows the total of `working`, which may be NULL, with its steps as a tooltip. */
GtkWidget *legio_value_view_new_for_working (LegioValueLayout layout, const char *label,
                                             const LegioWorking *working);

/* Attaches the child at `index` of `count`, in rows of even length, so that none has just one. */
void legio_grid_attach_evenly (GtkGrid *grid, GtkWidget *child, guint index, guint count,
                               guint max_columns);

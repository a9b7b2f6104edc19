/* SPDX-License-Identifier: MIT */

/* A value with its label, such as "Move 8". LegioValueView holds the `label` and `value`
 * properties, both text, and each subclass is a template that lays them out: a line of a sum, a
 * tile of the stat line, or a cell of a table. */

#pragma once

#include "core/rules/working.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_VALUE_VIEW (legio_value_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioValueView, legio_value_view, LEGIO, VALUE_VIEW, GtkBox)

struct _LegioValueViewClass {
  GtkBoxClass parent_class;
};

#define LEGIO_TYPE_VALUE_LINE (legio_value_line_get_type ())
G_DECLARE_FINAL_TYPE (LegioValueLine, legio_value_line, LEGIO, VALUE_LINE, LegioValueView)

#define LEGIO_TYPE_VALUE_TILE (legio_value_tile_get_type ())
G_DECLARE_FINAL_TYPE (LegioValueTile, legio_value_tile, LEGIO, VALUE_TILE, LegioValueView)

#define LEGIO_TYPE_VALUE_CELL (legio_value_cell_get_type ())
G_DECLARE_FINAL_TYPE (LegioValueCell, legio_value_cell, LEGIO, VALUE_CELL, LegioValueView)

/* Shows the total of `working`, which may be NULL, with its steps as a tooltip. */
GtkWidget *legio_value_view_new (GType layout, const char *label, const LegioWorking *working);

/* Attaches the child at `index` of `count`, in rows of even length, so that none has just one. */
void legio_grid_attach_evenly (GtkGrid *grid, GtkWidget *child, guint index, guint count,
                               guint max_columns);

/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/value-view.h"

#include "app/widgets/descriptions.h"
#include "core/rules/working-text.h"

LEGIO_DEFINE_TEXT_ROW (LegioValueLine, line_type, "widgets/unit/value-line.ui", FALSE)
LEGIO_DEFINE_TEXT_ROW (LegioValueTile, tile_type, "widgets/unit/value-tile.ui", FALSE)
LEGIO_DEFINE_TEXT_ROW (LegioValueCell, cell_type, "widgets/unit/value-cell.ui", FALSE)

GtkWidget *
legio_value_view_new (LegioValueLayout layout, const char *label, const char *value)
{
  static GType (*const types[]) (void) = { line_type, tile_type, cell_type };

  return legio_text_row_new (types[layout](), label, value);
}

GtkWidget *
legio_value_view_new_for_working (LegioValueLayout layout, const char *label,
                                  const LegioWorking *working)
{
  g_autofree char *value =
      legio_value_abbreviate (working != NULL ? working->total : (LegioValue){ LEGIO_VALUE_NONE });
  g_autofree char *steps = working != NULL ? legio_working_describe (working, "\n") : NULL;
  GtkWidget *self = legio_value_view_new (layout, label, value);

  legio_widget_set_tooltip (self, steps);
  return self;
}

void
legio_grid_attach_evenly (GtkGrid *grid, GtkWidget *child, guint index, guint count,
                          guint max_columns)
{
  const guint rows = MAX ((count + max_columns - 1) / max_columns, 1);
  const guint columns = MAX ((count + rows - 1) / rows, 1);

  gtk_grid_attach (grid, child, (int) (index % columns), (int) (index / columns), 1, 1);
}

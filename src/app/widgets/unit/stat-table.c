/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/stat-table.h"

#include "app/base/resources.h"
#include "app/widgets/descriptions.h"

#define MAX_COLUMNS 6

struct _LegioStatTable {
  LegioTextRow parent_instance;

  GtkGrid *cells;
};

G_DEFINE_FINAL_TYPE (LegioStatTable, legio_stat_table, LEGIO_TYPE_TEXT_ROW)

GtkWidget *
legio_stat_table_new (const LegioStat *stat)
{
  LegioStatTable *self = g_object_new (LEGIO_TYPE_STAT_TABLE, "title", stat->label, NULL);

  legio_widget_set_tooltip (self, stat->table->note);
  for (guint i = 0; i < stat->cells->len; i++)
    {
      const LegioClause *column = stat->table->columns->pdata[i];
      GtkWidget *cell = legio_value_view_new_for_working (LEGIO_VALUE_LAYOUT_CELL, column->text,
                                                          stat->cells->pdata[i]);

      legio_grid_attach_evenly (self->cells, cell, i, stat->cells->len, MAX_COLUMNS);
    }
  return GTK_WIDGET (self);
}

static void
legio_stat_table_class_init (LegioStatTableClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/stat-table.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioStatTable, cells);
}

static void
legio_stat_table_init (LegioStatTable *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

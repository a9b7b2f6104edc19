/* SPDX-License-Identifier: MIT */

#include "app/playtest/result-view.h"

#include "app/base/resources.h"
#include "app/playtest/result-row.h"

struct _LegioResultView {
  AdwBin parent_instance;

  LegioResultRow *headings;
  GtkBox *rows;
  GtkLabel *legend;
  GtkLabel *note;

  GtkSizeGroup *columns[LEGIO_N_RESULT_COLUMNS];
};

G_DEFINE_FINAL_TYPE (LegioResultView, legio_result_view, ADW_TYPE_BIN)

static GtkWidget *
add_row (LegioResultView *self)
{
  GtkWidget *row = g_object_new (LEGIO_TYPE_RESULT_ROW, NULL);

  legio_result_row_join (LEGIO_RESULT_ROW (row), self->columns);
  gtk_box_append (self->rows, row);
  return row;
}

void
legio_result_view_show (LegioResultView *self, const LegioResultTable *table)
{
  GtkWidget *next = gtk_widget_get_first_child (GTK_WIDGET (self->rows));

  gtk_label_set_text (self->legend, table->legend);
  gtk_label_set_text (self->note, table->note);
  legio_result_row_show (self->headings, table->headings, table->headings);
  LEGIO_FOREACH (const LegioResultLine, line, table->lines)
    {
      GtkWidget *row = next != NULL ? next : add_row (self);

      legio_result_row_show (LEGIO_RESULT_ROW (row), line, table->headings);
      next = gtk_widget_get_next_sibling (row);
    }
  while (next != NULL)
    {
      GtkWidget *spare = next;

      next = gtk_widget_get_next_sibling (spare);
      gtk_box_remove (self->rows, spare);
    }
}

static void
legio_result_view_finalize (GObject *object)
{
  for (guint i = 0; i < LEGIO_N_RESULT_COLUMNS; i++)
    g_object_unref (LEGIO_RESULT_VIEW (object)->columns[i]);
  G_OBJECT_CLASS (legio_result_view_parent_class)->finalize (object);
}

static void
legio_result_view_class_init (LegioResultViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_result_view_finalize;

  g_type_ensure (LEGIO_TYPE_RESULT_ROW);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("playtest/result-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioResultView, headings);
  gtk_widget_class_bind_template_child (widget_class, LegioResultView, rows);
  gtk_widget_class_bind_template_child (widget_class, LegioResultView, legend);
  gtk_widget_class_bind_template_child (widget_class, LegioResultView, note);
}

static void
legio_result_view_init (LegioResultView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < LEGIO_N_RESULT_COLUMNS; i++)
    self->columns[i] = gtk_size_group_new (GTK_SIZE_GROUP_HORIZONTAL);
  legio_result_row_join (self->headings, self->columns);
}

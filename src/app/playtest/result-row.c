/* SPDX-License-Identifier: MIT */

#include "app/playtest/result-row.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-bin.h"
#include "core/base/text.h"
#include "print/render/result-plot.h"

#include <adwaita.h>

struct _LegioResultRow {
  GtkBox parent_instance;

  GtkWidget *names;
  GtkLabel *name;
  GtkLabel *detail;
  GtkDrawingArea *picture;
  GtkLabel *first;
  GtkLabel *second;
  GtkLabel *third;
  GtkWidget *third_column; /* whose width does not depend on the row's height */

  LegioPlot plot;
};

G_DEFINE_FINAL_TYPE (LegioResultRow, legio_result_row, GTK_TYPE_BOX)

static GtkLabel *
get_figure (LegioResultRow *self, guint index)
{
  GtkLabel *const figures[LEGIO_N_RESULT_FIGURES] = { self->first, self->second, self->third };

  return figures[index];
}

void
legio_result_row_join (LegioResultRow *self, GtkSizeGroup *const *columns)
{
  gtk_size_group_add_widget (columns[0], self->names);
  gtk_size_group_add_widget (columns[1], GTK_WIDGET (self->first));
  gtk_size_group_add_widget (columns[2], GTK_WIDGET (self->second));
  gtk_size_group_add_widget (columns[3], self->third_column);
}

void
legio_result_row_show (LegioResultRow *self, const LegioResultLine *line,
                       const LegioResultLine *headings)
{
  g_autofree char *name = legio_text_clean (line->name, FALSE);
  g_autoptr (GString) spoken = g_string_new (name);

  gtk_label_set_text (self->name, name);
  legio_widget_set_tooltip (self->name, name);
  legio_label_show (self->detail, line->detail);
  for (guint i = 0; i < LEGIO_N_RESULT_FIGURES; i++)
    {
      gtk_label_set_text (get_figure (self, i), line->figures[i]);
      if (line != headings)
        g_string_append_printf (spoken, ", %s %s", headings->figures[i], line->figures[i]);
    }
  legio_widget_set_label (self->picture, "%s", spoken->str);

  legio_widget_set_class (self, "total", line->total);
  self->plot = line->plot;
  gtk_widget_queue_draw (GTK_WIDGET (self->picture));
}

static void
draw (GtkDrawingArea *picture, cairo_t *cr, int width, int height, gpointer self)
{
  legio_plot_draw (&LEGIO_RESULT_ROW (self)->plot, cr, width, height,
                   adw_style_manager_get_dark (adw_style_manager_get_default ()));
}

static void
legio_result_row_class_init (LegioResultRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LEGIO_TYPE_TEXT_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("playtest/result-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, names);
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, name);
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, detail);
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, picture);
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, first);
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, second);
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, third);
  gtk_widget_class_bind_template_child (widget_class, LegioResultRow, third_column);
}

static void
legio_result_row_init (LegioResultRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_drawing_area_set_draw_func (self->picture, draw, self, NULL);
  legio_connect (adw_style_manager_get_default (), "notify::dark", gtk_widget_queue_draw,
                 self->picture);
}

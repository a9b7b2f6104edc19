/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/working-view.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/rules/working-text.h"

struct _LegioWorkingView {
  GtkBox parent_instance;

  GtkBox *steps;
  GtkLabel *name;
  GtkLabel *total;
};

G_DEFINE_FINAL_TYPE (LegioWorkingView, legio_working_view, GTK_TYPE_BOX)

void
legio_working_view_show (LegioWorkingView *self, const LegioWorking *working, const char *name)
{
  g_autofree char *total = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), working != NULL);
  if (working == NULL)
    return;

  legio_box_resize (self->steps, working->steps->len, LEGIO_UI ("widgets/unit/figure-line.ui"));
  for (guint i = 0; i < working->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (working->steps, LegioStep, i);
      g_autofree char *label = legio_step_describe (step);
      g_autofree char *amount = legio_step_describe_amount (step);
      GtkWidget *line = legio_nth_child (self->steps, i);

      legio_label_sync (legio_find_part (line, "label"), label);
      legio_label_sync (legio_find_part (line, "figure"), amount);
    }

  total = legio_value_describe (working->total);
  legio_label_sync (self->name, name);
  legio_label_sync (self->total, total);
}

static void
legio_working_view_class_init (LegioWorkingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/working-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioWorkingView, steps);
  gtk_widget_class_bind_template_child (widget_class, LegioWorkingView, name);
  gtk_widget_class_bind_template_child (widget_class, LegioWorkingView, total);
}

static void
legio_working_view_init (LegioWorkingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

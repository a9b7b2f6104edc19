/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/working-view.h"

#include "app/base/resources.h"
#include "app/widgets/children.h"
#include "core/rules/working-text.h"

struct _LegioWorkingView {
  LegioTextRow parent_instance;

  GtkBox *steps;
};

G_DEFINE_FINAL_TYPE (LegioWorkingView, legio_working_view, LEGIO_TYPE_TEXT_ROW)

void
legio_working_view_show (LegioWorkingView *self, const LegioWorking *working, const char *name)
{
  g_autofree char *total = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), working != NULL);
  if (working == NULL)
    return;

  legio_container_clear (self->steps);
  for (guint i = 0; i < working->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (working->steps, LegioStep, i);
      g_autofree char *label = legio_step_describe (step);
      g_autofree char *amount = legio_step_describe_amount (step);

      gtk_box_append (self->steps, legio_value_view_new (LEGIO_VALUE_LAYOUT_LINE, label, amount));
    }

  total = legio_value_describe (working->total);
  g_object_set (self, "title", name, "text", total, NULL);
}

static void
legio_working_view_class_init (LegioWorkingViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/unit/working-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioWorkingView, steps);
}

static void
legio_working_view_init (LegioWorkingView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

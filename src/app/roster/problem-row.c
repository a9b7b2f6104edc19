/* SPDX-License-Identifier: MIT */

#include "app/roster/problem-row.h"

#include "app/base/resources.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"

struct _LegioProblemRow {
  GtkListBoxRow parent_instance;

  GtkImage *icon;
  GtkLabel *message;
};

G_DEFINE_FINAL_TYPE (LegioProblemRow, legio_problem_row, GTK_TYPE_LIST_BOX_ROW)

GtkWidget *
legio_problem_row_new (LegioSeverity severity, const char *message)
{
  LegioProblemRow *self = g_object_new (LEGIO_TYPE_PROBLEM_ROW, NULL);

  legio_image_set_severity (self->icon, severity);
  gtk_label_set_text (self->message, message);
  legio_widget_set_label (self, "%s", message);
  return GTK_WIDGET (self);
}

static void
legio_problem_row_class_init (LegioProblemRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/problem-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioProblemRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioProblemRow, message);
}

static void
legio_problem_row_init (LegioProblemRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

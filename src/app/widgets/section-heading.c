/* SPDX-License-Identifier: MIT */

#include "app/widgets/section-heading.h"

#include "app/base/resources.h"

struct _LegioSectionHeading {
  AdwBin parent_instance;

  GtkLabel *label;
};

G_DEFINE_FINAL_TYPE (LegioSectionHeading, legio_section_heading, ADW_TYPE_BIN)

GtkWidget *
legio_section_heading_new (const char *text)
{
  LegioSectionHeading *self = g_object_new (LEGIO_TYPE_SECTION_HEADING, NULL);

  gtk_label_set_text (self->label, text);
  return GTK_WIDGET (self);
}

static void
legio_section_heading_class_init (LegioSectionHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("widgets/section-heading.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioSectionHeading, label);
}

static void
legio_section_heading_init (LegioSectionHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

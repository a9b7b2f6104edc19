/* SPDX-License-Identifier: MIT */

#include "app/editor/form-family.h"

#include "app/base/resources.h"
#include "app/widgets/descriptions.h"
#include "files/editing/element-edits.h"

#include <glib/gi18n.h>

struct _LegioFormHeading {
  GtkBox parent_instance;

  GtkLabel *label;
  GtkWidget *add;
};

struct _LegioSubform {
  GtkBox parent_instance;

  GtkBox *fields;
  GtkWidget *remove;
};

G_DEFINE_FINAL_TYPE (LegioFormHeading, legio_form_heading, GTK_TYPE_BOX)
G_DEFINE_FINAL_TYPE (LegioSubform, legio_subform, GTK_TYPE_BOX)

GtkWidget *
legio_form_heading_new (const LegioElement *owner, const LegioFamily *family)
{
  LegioFormHeading *self = g_object_new (LEGIO_TYPE_FORM_HEADING, NULL);

  gtk_label_set_text (self->label, _ (family->heading));
  if (family->form->add != NULL)
    legio_widget_explain (self->add, _ (family->form->add));
  g_object_set (self->add, "visible", legio_element_can_add (owner, family), "action-target",
                g_variant_new ("(us)", owner->key, family->form->element_name), NULL);
  return GTK_WIDGET (self);
}

static void
legio_form_heading_class_init (LegioFormHeadingClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/form-heading.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFormHeading, label);
  gtk_widget_class_bind_template_child (widget_class, LegioFormHeading, add);
}

static void
legio_form_heading_init (LegioFormHeading *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
legio_subform_new (const LegioElement *element)
{
  LegioSubform *self = g_object_new (LEGIO_TYPE_SUBFORM, NULL);

  g_object_set (self->remove, "visible", legio_element_can_remove (element), "action-target",
                g_variant_new_uint32 (element->key), NULL);
  return GTK_WIDGET (self);
}

GtkBox *
legio_subform_get_fields (LegioSubform *self)
{
  return self->fields;
}

static void
legio_subform_class_init (LegioSubformClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/subform.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioSubform, fields);
  gtk_widget_class_bind_template_child (widget_class, LegioSubform, remove);
}

static void
legio_subform_init (LegioSubform *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: MIT */

/* The input for the names of several things: a chip for each, which activates "field.toggle-name"
 * to remove it. */

#include "app/base/resources.h"
#include "app/editor/inputs/input.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

G_DECLARE_FINAL_TYPE (LegioNameChip, legio_name_chip, LEGIO, NAME_CHIP, GtkButton)

struct _LegioNameChip {
  GtkButton parent_instance;

  GtkLabel *label;
};

struct _LegioNamesInput {
  LegioInput parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioNameChip, legio_name_chip, GTK_TYPE_BUTTON)
G_DEFINE_FINAL_TYPE (LegioNamesInput, legio_names_input, LEGIO_TYPE_INPUT)

static GtkWidget *
new_chip (const GPtrArray *names, const char *id)
{
  const char *label = legio_candidates_find_label (names, id);
  g_autofree char *purpose = g_strdup_printf (_ ("Remove “%s”"), label);
  LegioNameChip *chip =
      g_object_new (legio_name_chip_get_type (), "action-target", g_variant_new_string (id),
                    "action-name", "field.toggle-name", NULL);

  gtk_label_set_text (chip->label, label);
  legio_widget_explain (chip, purpose);
  legio_widget_set_class (chip, "error", label == id);
  return GTK_WIDGET (chip);
}

static void
legio_name_chip_class_init (LegioNameChipClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("editor/inputs/name-chip.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioNameChip, label);
}

static void
legio_name_chip_init (LegioNameChip *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
on_text_changed (LegioNamesInput *self)
{
  const LegioElement *element = legio_editor_view_get_element (self);
  const LegioField *field = legio_editor_view_get_slot (self).field;
  g_auto (GStrv) ids = legio_element_get_words (element, field->attribute);
  g_autoptr (GPtrArray) names =
      legio_definition_list_candidates (legio_editor_view_get_definition (self), element, field);

  legio_container_clear (legio_input_get_control (self));
  for (char **id = ids; *id != NULL; id++)
    legio_wrap_box_append (legio_input_get_control (self), new_chip (names, *id));
}

static void
legio_names_input_class_init (LegioNamesInputClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  legio_input_class_set_template (LEGIO_INPUT_CLASS (klass),
                                  LEGIO_UI ("editor/inputs/names-input.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_text_changed);
}

static void
legio_names_input_init (LegioNamesInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

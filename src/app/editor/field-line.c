/* SPDX-License-Identifier: MIT */

#include "app/editor/field-line.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/editor/figures.h"
#include "app/editor/inputs/input.h"
#include "app/editor/inputs/name-menu.h"
#include "app/widgets/descriptions.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>

struct _LegioFieldLine {
  LegioEditorView parent_instance;

  GtkBox *head;
  GtkLabel *label;
  GtkButton *reset;
  GtkMenuButton *add_name;

  GtkWidget *input;
};

G_DEFINE_FINAL_TYPE (LegioFieldLine, legio_field_line, LEGIO_TYPE_EDITOR_VIEW)

enum { PROP_CHANGED = 1, N_PROPS };

static GParamSpec *properties[N_PROPS];

static GType
get_input_type (const LegioField *field)
{
  switch (field->type)
    {
    case LEGIO_FIELD_PARAGRAPH:
      return LEGIO_TYPE_PARAGRAPH_INPUT;
    case LEGIO_FIELD_FLAG:
      return LEGIO_TYPE_FLAG_INPUT;
    case LEGIO_FIELD_CHOICE:
    case LEGIO_FIELD_MENTION:
      return LEGIO_TYPE_CHOICE_INPUT;
    case LEGIO_FIELD_MENTIONS:
      return LEGIO_TYPE_NAMES_INPUT;
    case LEGIO_FIELD_UNIT:
      return LEGIO_TYPE_UNIT_INPUT;
    default:
      return LEGIO_TYPE_ENTRY_INPUT;
    }
}

/* A row's only cell may be a sentence, and a file's id is as long as its name. */
static gboolean
fits_beside_label (const LegioElement *element, const LegioField *field)
{
  if (field->type == LEGIO_FIELD_CELLS)
    return legio_field_count (element, field) > 1;
  if (field->type == LEGIO_FIELD_ID)
    return element->parent != NULL;
  return field->type != LEGIO_FIELD_TEXT && field->type != LEGIO_FIELD_PARAGRAPH &&
         field->type != LEGIO_FIELD_MENTIONS && field->type != LEGIO_FIELD_UNIT;
}

/* The built-in value, or NULL if it is unchanged. */
static char *
get_former (LegioFieldLine *self)
{
  const LegioElement *element = legio_editor_view_get_element (self);
  const LegioSlot slot = legio_editor_view_get_slot (self);

  return element != NULL ? legio_definition_get_former (legio_editor_view_get_definition (self),
                                                        element, slot.field, slot.index)
                         : NULL;
}

static void
on_reset (LegioFieldLine *self)
{
  g_autofree char *former = get_former (self);

  gtk_widget_grab_focus (self->input);
  legio_input_set (self->input, former);
}

/* Adds the name to the field, or removes it if it is there. */
static void
toggle_name (GtkWidget *widget, const char *action, GVariant *target)
{
  LegioFieldLine *self = LEGIO_FIELD_LINE (widget);
  const char *id = g_variant_get_string (target, NULL);
  g_auto (GStrv) ids = legio_xml_split_words (legio_input_get_text (self->input));
  g_autoptr (GString) value = g_string_new (NULL);

  for (char **other = ids; *other != NULL; other++)
    if (!g_str_equal (*other, id))
      g_string_append_printf (value, "%s ", *other);
  if (!g_strv_contains ((const char **) ids, id))
    g_string_append (value, id);

  gtk_menu_button_popdown (self->add_name);
  gtk_widget_grab_focus (GTK_WIDGET (self->add_name));
  legio_input_set (self->input, value->str);
}

static void
create_name_menu (GtkMenuButton *button, gpointer self)
{
  const LegioElement *element = legio_editor_view_get_element (self);
  const LegioField *field = legio_editor_view_get_slot (self).field;
  g_autoptr (GPtrArray) names =
      legio_definition_list_candidates (legio_editor_view_get_definition (self), element, field);
  g_auto (GStrv) used = legio_element_get_words (element, field->attribute);

  gtk_menu_button_set_popover (button, legio_name_menu_new (names, used));
}

static void
legio_field_line_setup (LegioEditorView *view, const LegioElement *element)
{
  LegioFieldLine *self = LEGIO_FIELD_LINE (view);
  const LegioSlot slot = legio_editor_view_get_slot (self);
  g_autofree char *which = legio_field_describe_index (element, slot.field, slot.index);
  const char *label = which != NULL ? which : _ (slot.field->label);
  g_autofree char *reset_purpose = g_strdup_printf (_ ("Reset “%s”"), label);
  g_autofree char *add_purpose = g_strdup_printf (_ ("Add to “%s”"), label);

  gtk_label_set_text (self->label, label);
  legio_widget_explain (self->reset, reset_purpose);
  legio_widget_explain (self->add_name, add_purpose);
  gtk_widget_set_visible (GTK_WIDGET (self->head), slot.field->type != LEGIO_FIELD_UNIT);
  gtk_widget_set_visible (GTK_WIDGET (self->add_name), slot.field->type == LEGIO_FIELD_MENTIONS);
  gtk_menu_button_set_create_popup_func (self->add_name, create_name_menu, self, NULL);

  self->input =
      legio_editor_view_new (get_input_type (slot.field), legio_editor_view_get_model (self), slot);
  legio_input_set_label (LEGIO_INPUT (self->input), label);
  gtk_box_append (fits_beside_label (element, slot.field) ? self->head : GTK_BOX (self),
                  self->input);
}

static void
legio_field_line_update (LegioEditorView *view, const LegioElement *element)
{
  legio_notify_all (view, properties, N_PROPS);
}

static gboolean
legio_field_line_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LEGIO_FIELD_LINE (widget)->input) ||
         gtk_widget_child_focus (widget, GTK_DIR_TAB_FORWARD);
}

static void
legio_field_line_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_autofree char *former = get_former (LEGIO_FIELD_LINE (object));

  g_value_set_boolean (value, former != NULL);
}

static void
legio_field_line_class_init (LegioFieldLineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_field_line_get_property;
  widget_class->grab_focus = legio_field_line_grab_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_field_line_setup;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_field_line_update;

  properties[PROP_CHANGED] = legio_derived_boolean ("changed");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  gtk_widget_class_install_action (widget_class, "field.toggle-name", "s", toggle_name);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/field-line.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFieldLine, head);
  gtk_widget_class_bind_template_child (widget_class, LegioFieldLine, label);
  gtk_widget_class_bind_template_child (widget_class, LegioFieldLine, reset);
  gtk_widget_class_bind_template_child (widget_class, LegioFieldLine, add_name);
  gtk_widget_class_bind_template_callback (widget_class, on_reset);
}

static void
legio_field_line_init (LegioFieldLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

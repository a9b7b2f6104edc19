/* SPDX-License-Identifier: MIT */

#include "app/editor/element-form.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/editor/field-row.h"
#include "app/editor/form-family.h"
#include "app/editor/mention-list.h"
#include "app/widgets/children.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>

/* A form builds this many subforms of a family at first, and as many again on request. */
#define SUBFORMS_AT_ONCE 25

struct _LegioElementForm {
  LegioEditorView parent_instance;

  GtkBox *fields;
  GtkCheckButton *show_all;
  GtkAdjustment *scroll;

  guint key;
  guint max_subforms;
  gboolean hides_subforms;
  char *layout;            /* a digest of its rows, which are rebuilt only when this changes */
  gboolean hides_fields;   /* some rare field has no row */
  GHashTable *kept_fields; /* "KEY LABEL" of each rare field that has had a value while shown */
  GHashTable *first_rows;  /* of each element, by key */
};

G_DEFINE_FINAL_TYPE (LegioElementForm, legio_element_form, LEGIO_TYPE_EDITOR_VIEW)

enum {
  PROP_TITLE = 1,
  PROP_FAULT,
  PROP_HAS_FAULT,
  PROP_HAS_RARE_FIELDS,
  PROP_HIDES_SUBFORMS,
  PROP_CAN_DELETE_FILE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

/* An open card has its subject's name, and its prices. */
static gboolean
is_on_card (LegioElementForm *self, const LegioElement *element, const LegioField *field)
{
  return legio_editor_model_shows_card (legio_editor_view_get_model (self)) &&
         legio_element_has_card (element) &&
         (field->type == LEGIO_FIELD_PRICE || g_str_equal (field->attribute, "name"));
}

/* A rare field stays once it has had a value, or it would vanish while the player clears it. */
static gboolean
is_shown (LegioElementForm *self, const LegioElement *element, const LegioField *field)
{
  g_autofree char *value = legio_field_get (element, field, 0);
  g_autofree char *place = g_strdup_printf ("%u %s", element->key, field->label);
  g_autofree char *former =
      legio_definition_get_former (legio_editor_view_get_definition (self), element, field, 0);

  if (is_on_card (self, element, field))
    return FALSE;
  if ((*value != '\0' && (field->flags & LEGIO_REQUIRED) == 0) || former != NULL)
    g_hash_table_add (self->kept_fields, g_strdup (place));
  return (field->flags & LEGIO_RARE) == 0 || gtk_check_button_get_active (self->show_all) ||
         g_hash_table_contains (self->kept_fields, place);
}

/* Of LegioElement. The last always has a subform, since that is where one is added, and so does the
 * one at fault. */
static GPtrArray *
list_subforms (LegioElementForm *self, const LegioElement *owner, const LegioFamily *family)
{
  g_autoptr (GPtrArray) members = legio_element_children (owner, family->form->element_name);
  const LegioElement *faulty = legio_editor_view_get_definition (self)->faulty;
  GPtrArray *subforms = g_ptr_array_new ();

  for (guint i = 0; i < members->len; i++)
    if (i < self->max_subforms || i == members->len - 1 || members->pdata[i] == faulty)
      g_ptr_array_add (subforms, members->pdata[i]);
  self->hides_subforms |= subforms->len < members->len;
  return subforms;
}

/* NOLINTBEGIN(misc-no-recursion): forms are nested two deep at most. */

static void
describe_layout (LegioElementForm *self, const LegioElement *element, GString *layout)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    {
      const guint lines = is_shown (self, element, field) ? legio_field_count (element, field) : 0;

      g_string_append_printf (layout, "%u×%u ", element->key, lines);
      self->hides_fields |= lines == 0 && !is_on_card (self, element, field);
    }
  LEGIO_FOREACH_FAMILY (family, legio_element_form (element))
    if (family->placement == LEGIO_PLACEMENT_FORM)
      {
        g_autoptr (GPtrArray) members = list_subforms (self, element, family);

        LEGIO_FOREACH (const LegioElement, member, members)
          describe_layout (self, member, layout);
      }
}

static void
add_rows (LegioElementForm *self, GtkBox *box, const LegioElement *element)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    if (is_shown (self, element, field))
      gtk_box_append (box, legio_editor_view_new (LEGIO_TYPE_FIELD_ROW,
                                                  legio_editor_view_get_model (self),
                                                  (LegioSlot){ element->key, field }));
  g_hash_table_insert (self->first_rows, GUINT_TO_POINTER (element->key),
                       gtk_widget_get_first_child (GTK_WIDGET (box)));

  LEGIO_FOREACH_FAMILY (family, legio_element_form (element))
    if (family->placement == LEGIO_PLACEMENT_FORM)
      {
        g_autoptr (GPtrArray) members = list_subforms (self, element, family);

        gtk_box_append (box, legio_form_heading_new (element, family));
        LEGIO_FOREACH (const LegioElement, member, members)
          {
            GtkWidget *subform = legio_subform_new (member);

            add_rows (self, legio_subform_get_fields (LEGIO_SUBFORM (subform)), member);
            gtk_box_append (box, subform);
          }
      }
}

/* NOLINTEND(misc-no-recursion) */

static void
legio_element_form_update (LegioEditorView *view, const LegioElement *element)
{
  LegioElementForm *self = LEGIO_ELEMENT_FORM (view);
  g_autoptr (GString) layout = g_string_new (NULL);

  if (element->key != self->key)
    {
      g_hash_table_remove_all (self->kept_fields);
      self->max_subforms = SUBFORMS_AT_ONCE;
      gtk_adjustment_set_value (self->scroll, 0);
    }
  self->key = element->key;
  self->hides_fields = self->hides_subforms = FALSE;
  describe_layout (self, element, layout);
  legio_notify_all (self, properties, N_PROPS);

  if (g_strcmp0 (layout->str, self->layout) == 0)
    return;
  legio_set_text (&self->layout, layout->str);
  g_hash_table_remove_all (self->first_rows);
  legio_container_clear (self->fields);
  add_rows (self, self->fields, element);
}

static void
show_more (LegioElementForm *self)
{
  self->max_subforms += SUBFORMS_AT_ONCE;
  legio_editor_view_update (self);
}

void
legio_element_form_focus (LegioElementForm *self, guint key)
{
  GtkWidget *row = g_hash_table_lookup (self->first_rows, GUINT_TO_POINTER (key));

  if (row != NULL)
    gtk_widget_grab_focus (row);
}

static void
legio_element_form_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioElementForm *self = LEGIO_ELEMENT_FORM (object);
  LegioEditorModel *model = legio_editor_view_get_model (self);
  const LegioElement *element = legio_editor_view_get_element (self);

  if (element == NULL)
    return;

  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, _ (legio_element_form (element)->name));
      break;
    case PROP_FAULT:
      g_value_set_string (value, legio_editor_model_get_fault (model, element));
      break;
    case PROP_HAS_FAULT:
      g_value_set_boolean (value, legio_editor_model_get_fault (model, element) != NULL);
      break;
    case PROP_HAS_RARE_FIELDS:
      g_value_set_boolean (value,
                           self->hides_fields || gtk_check_button_get_active (self->show_all));
      break;
    case PROP_HIDES_SUBFORMS:
      g_value_set_boolean (value, self->hides_subforms);
      break;
    case PROP_CAN_DELETE_FILE:
      g_value_set_boolean (value, element->parent == NULL && legio_editor_model_has_file (model));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_element_form_finalize (GObject *object)
{
  LegioElementForm *self = LEGIO_ELEMENT_FORM (object);

  g_hash_table_unref (self->first_rows);
  g_hash_table_unref (self->kept_fields);
  g_free (self->layout);
  G_OBJECT_CLASS (legio_element_form_parent_class)->finalize (object);
}

static void
legio_element_form_class_init (LegioElementFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_element_form_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_element_form_finalize;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_element_form_update;

  properties[PROP_TITLE] = legio_derived_string ("title");
  properties[PROP_FAULT] = legio_derived_string ("fault");
  properties[PROP_HAS_FAULT] = legio_derived_boolean ("has-fault");
  properties[PROP_HAS_RARE_FIELDS] = legio_derived_boolean ("has-rare-fields");
  properties[PROP_HIDES_SUBFORMS] = legio_derived_boolean ("hides-subforms");
  properties[PROP_CAN_DELETE_FILE] = legio_derived_boolean ("can-delete-file");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_MENTION_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/element-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, fields);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, show_all);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, scroll);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
  gtk_widget_class_bind_template_callback (widget_class, legio_editor_view_update);
}

static void
legio_element_form_init (LegioElementForm *self)
{
  self->kept_fields = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->first_rows = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

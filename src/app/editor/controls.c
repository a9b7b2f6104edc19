/* SPDX-License-Identifier: MIT */

#include "app/editor/controls.h"

#include "app/base/resources.h"
#include "app/editor/chips.h"
#include "app/widgets/toast.h"
#include "app/widgets/unit/unit-controls.h"
#include "app/widgets/widgets.h"
#include "app/window/window.h"
#include "core/rules/shorthand.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>

#define NAMES_KEY "legio-names"

/* A longer menu gets a search. */
#define SHORT_MENU 20

static char *
get_value (const LegioBinding *binding, const LegioElement *element)
{
  return legio_field_get (element, binding->slot.field, binding->slot.index);
}

static void
mark_change (LegioBinding *binding, const LegioElement *element)
{
  g_autofree char *former = legio_definition_get_former (
      legio_binding_get_definition (binding), element, binding->slot.field, binding->slot.index);
  g_autofree char *tooltip =
      former != NULL && *former != '\0' ? g_strdup_printf (_ ("Was %s"), former) : NULL;

  legio_widget_set_class (binding->widget, "changed", former != NULL);
  legio_widget_set_tooltip (binding->widget, tooltip);
}

static GtkTextBuffer *
buffer_of (const LegioBinding *binding)
{
  return gtk_text_view_get_buffer (binding->widget);
}

/* Text that the player is typing stays as they type it: "7." is not put back to "7". */
static void
show_text (LegioBinding *binding, const LegioElement *element)
{
  g_autofree char *value = get_value (binding, element);

  if (legio_binding_differs (binding, value) && !binding->typing)
    {
      if (GTK_IS_EDITABLE (binding->widget))
        legio_editable_sync (binding->widget, value);
      else
        legio_text_buffer_sync (buffer_of (binding), value);
      gtk_widget_remove_css_class (binding->widget, "error");
    }
  mark_change (binding, element);

  if (binding->slot.field->type == LEGIO_FIELD_ID && element->parent == NULL)
    gtk_widget_set_sensitive (binding->widget,
                              !legio_editor_model_is_kept (binding->model) ||
                                  legio_binding_get_definition (binding)->faulty == element ||
                                  gtk_widget_get_focus_child (binding->widget) != NULL);
}

static void
on_typed (LegioBinding *binding)
{
  /* The edit may take the widget off the page, and the binding goes with it. */
  g_autoptr (GtkWidget) widget = g_object_ref (binding->widget);
  g_autofree char *text = NULL;

  if (!legio_binding_may_edit (binding))
    return;

  text = GTK_IS_EDITABLE (widget) ? g_strdup (gtk_editable_get_text (GTK_EDITABLE (widget)))
                                  : legio_text_buffer_dup_text (buffer_of (binding));
  binding->typing = TRUE;
  legio_widget_set_class (widget, "error",
                          !legio_editor_model_type (binding->model, binding->slot, text));
  binding->typing = FALSE;
}

/* The field goes back to what it held, and a toast goes on saying why. */
static void
on_left (LegioBinding *binding)
{
  g_autofree char *complaint = NULL;
  LegioWindow *window;

  if (!legio_binding_may_edit (binding) || !gtk_widget_has_css_class (binding->widget, "error"))
    return;

  window = legio_window_of (binding->widget);
  legio_binding_refresh (binding);
  complaint = legio_editor_model_withdraw (binding->model);
  if (complaint != NULL && gtk_widget_get_mapped (GTK_WIDGET (window)))
    legio_toast (window, "%s", complaint);
}

GtkWidget *
legio_control_get_core (GtkWidget *control)
{
  return GTK_IS_SCROLLED_WINDOW (control) ? legio_find_part (control, "view") : control;
}

static GtkWidget *
new_text (LegioEditorModel *model, LegioSlot slot)
{
  const gboolean long_text = slot.field->type == LEGIO_FIELD_PARAGRAPH;
  const gboolean figure = legio_control_is_small (slot.field) && slot.field->type != LEGIO_FIELD_ID;
  GtkWidget *control =
      legio_build (long_text ? LEGIO_UI ("editor/paragraph.ui") : LEGIO_UI ("editor/entry.ui"));
  GtkWidget *widget = legio_control_get_core (control);
  LegioBinding *binding = legio_bind (widget, model, slot, show_text);

  legio_binding_connect (binding, long_text ? (gpointer) buffer_of (binding) : widget, "changed",
                         on_typed);
  legio_binding_on_focus (binding, "leave", on_left);
  if (figure)
    g_object_set (widget, "width-chars", 4, "max-width-chars", 4, "xalign", 0.5, NULL);
  return control;
}

static void
show_flag (LegioBinding *binding, const LegioElement *element)
{
  g_autofree char *value = get_value (binding, element);

  gtk_switch_set_active (binding->widget, *value != '\0');
}

static void
on_switched (LegioBinding *binding)
{
  if (legio_binding_may_edit (binding))
    legio_editor_model_set (binding->model, binding->slot,
                            gtk_switch_get_active (binding->widget) ? "true" : "");
}

static GtkWidget *
new_flag (LegioEditorModel *model, LegioSlot slot)
{
  GtkWidget *widget = gtk_switch_new ();

  gtk_widget_set_valign (widget, GTK_ALIGN_CENTER);
  legio_binding_connect (legio_bind (widget, model, slot, show_flag), widget, "notify::active",
                         on_switched);
  return widget;
}

/* The first choice stands for an empty value, and one that is not known comes last. */
static GPtrArray *
list_choices (const LegioBinding *binding, const LegioElement *element, const char *value)
{
  const LegioField *field = binding->slot.field;
  const gboolean required = (field->flags & LEGIO_REQUIRED) != 0;
  g_autoptr (GPtrArray) names =
      legio_definition_list_candidates (legio_binding_get_definition (binding), element, field);
  GPtrArray *choices = legio_candidates_new ();

  if (field->type == LEGIO_FIELD_MENTION && !required)
    legio_candidates_add (choices, "", _ ("None"), "");
  LEGIO_FOREACH (const LegioCandidate, name, names)
    if (field->type == LEGIO_FIELD_CHOICE || element->parent == NULL ||
        !g_str_equal (name->id, legio_element_get (element, "id")))
      legio_candidates_add (choices, name->id, name->label, "");
  if ((*value != '\0' || required) && legio_candidates_find_label (choices, value) == value)
    legio_candidates_add (choices, value, value, "");
  return choices;
}

static void
show_choice (LegioBinding *binding, const LegioElement *element)
{
  g_autofree char *value = get_value (binding, element);
  GPtrArray *choices = list_choices (binding, element, value);
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  g_autoptr (GString) state = g_string_new (NULL);
  guint selected = 0;

  for (guint i = 0; i < choices->len; i++)
    {
      const LegioCandidate *choice = choices->pdata[i];

      gtk_string_list_append (labels, choice->label);
      g_string_append_printf (state, "%s\n", choice->label);
      if (g_str_equal (choice->id, value))
        selected = i;
    }

  g_object_set_data_full (binding->widget, NAMES_KEY, choices, (GDestroyNotify) g_ptr_array_unref);
  if (legio_binding_differs (binding, state->str))
    {
      gtk_drop_down_set_enable_search (binding->widget, choices->len > SHORT_MENU);
      gtk_drop_down_set_model (binding->widget, G_LIST_MODEL (labels));
    }
  gtk_drop_down_set_selected (binding->widget, selected);
}

/* GTK still uses the menu's model after it has told of the choice, and an edit may replace that. */
static gboolean
commit_choice (gpointer widget)
{
  LegioBinding *binding = legio_binding_of (widget);
  const GPtrArray *choices = g_object_get_data (widget, NAMES_KEY);
  const guint selected = gtk_drop_down_get_selected (widget);
  const gboolean is_default = selected == 0 && (binding->slot.field->flags & LEGIO_REQUIRED) == 0;

  if (legio_binding_may_edit (binding) && selected < choices->len)
    {
      g_autofree char *id =
          g_strdup (is_default ? "" : ((LegioCandidate *) choices->pdata[selected])->id);

      legio_editor_model_set (binding->model, binding->slot, id);
    }
  return G_SOURCE_REMOVE;
}

static void
on_chosen (LegioBinding *binding)
{
  if (legio_binding_may_edit (binding))
    g_idle_add_full (G_PRIORITY_HIGH, commit_choice, g_object_ref (binding->widget),
                     g_object_unref);
}

static GtkWidget *
new_choice (LegioEditorModel *model, LegioSlot slot)
{
  GtkWidget *widget = legio_build (LEGIO_UI ("editor/choice.ui"));

  legio_binding_connect (legio_bind (widget, model, slot, show_choice), widget, "notify::selected",
                         on_chosen);
  return widget;
}

static void
show_unit (LegioBinding *binding, const LegioElement *element)
{
  const LegioDefinition *definition = legio_binding_get_definition (binding);
  g_autofree char *code = get_value (binding, element);
  g_autoptr (LegioUnit) unit =
      legio_shorthand_read (legio_definition_get_list_rules (definition), code);
  const LegioUnitState state =
      legio_army_unit_state (definition->list != NULL ? definition->list->base : NULL, unit);

  legio_unit_controls_show (binding->widget, &state);
}

static void
on_unit_changed (LegioBinding *binding)
{
  g_autofree char *code = legio_shorthand_write (legio_unit_controls_get_unit (binding->widget));

  if (legio_binding_may_edit (binding))
    legio_editor_model_set (binding->model, binding->slot, code);
}

static GtkWidget *
new_unit (LegioEditorModel *model, LegioSlot slot)
{
  GtkWidget *widget = g_object_new (LEGIO_TYPE_UNIT_CONTROLS, NULL);

  legio_binding_connect (legio_bind (widget, model, slot, show_unit), widget, "changed",
                         on_unit_changed);
  return widget;
}

static GtkWidget *
new_control (LegioEditorModel *model, LegioSlot slot)
{
  switch (slot.field->type)
    {
    case LEGIO_FIELD_FLAG:
      return new_flag (model, slot);
    case LEGIO_FIELD_CHOICE:
    case LEGIO_FIELD_MENTION:
      return new_choice (model, slot);
    case LEGIO_FIELD_MENTIONS:
      return legio_chips_new (model, slot);
    case LEGIO_FIELD_UNIT:
      return new_unit (model, slot);
    default:
      return new_text (model, slot);
    }
}

GtkWidget *
legio_control_new (LegioEditorModel *model, LegioSlot slot, const char *name)
{
  GtkWidget *control = new_control (model, slot);

  legio_widget_set_label (legio_control_get_core (control), "%s", name);
  return control;
}

gboolean
legio_control_is_small (const LegioField *field)
{
  return field->type != LEGIO_FIELD_TEXT && field->type != LEGIO_FIELD_PARAGRAPH &&
         field->type != LEGIO_FIELD_MENTIONS && field->type != LEGIO_FIELD_UNIT;
}

/* SPDX-License-Identifier: MIT */

/* The input for one of several alternatives, or for the name of one thing: a drop-down. */

#include "app/base/resources.h"
#include "app/editor/inputs/input.h"

#include <glib/gi18n.h>

/* A longer menu gets a search entry. */
#define SHORT_MENU 20

struct _LegioChoiceInput {
  LegioInput parent_instance;

  GPtrArray *choices; /* of LegioCandidate: one for each item of the drop-down */
};

G_DEFINE_FINAL_TYPE (LegioChoiceInput, legio_choice_input, LEGIO_TYPE_INPUT)

/* The first choice of an optional field stands for an empty value. An unknown value comes last. */
static GPtrArray *
list_choices (LegioChoiceInput *self, const LegioElement *element)
{
  const LegioField *field = legio_editor_view_get_slot (self).field;
  const char *value = legio_input_get_text (self);
  const gboolean required = (field->flags & LEGIO_REQUIRED) != 0;
  g_autoptr (GPtrArray) names =
      legio_definition_list_candidates (legio_editor_view_get_definition (self), element, field);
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
legio_choice_input_update (LegioEditorView *view, const LegioElement *element)
{
  LegioChoiceInput *self = LEGIO_CHOICE_INPUT (view);
  GtkDropDown *drop_down = legio_input_get_control (self);
  g_autoptr (GPtrArray) before = self->choices;
  g_autoptr (GtkStringList) labels = gtk_string_list_new (NULL);
  gboolean same_labels;
  guint selected = 0;

  LEGIO_EDITOR_VIEW_CLASS (legio_choice_input_parent_class)->update (view, element);
  self->choices = list_choices (self, element);
  same_labels = before != NULL && before->len == self->choices->len;
  for (guint i = 0; i < self->choices->len; i++)
    {
      const LegioCandidate *choice = self->choices->pdata[i];

      gtk_string_list_append (labels, choice->label);
      same_labels =
          same_labels && g_str_equal (choice->label, ((LegioCandidate *) before->pdata[i])->label);
      if (g_str_equal (choice->id, legio_input_get_text (self)))
        selected = i;
    }

  if (!same_labels)
    {
      gtk_drop_down_set_enable_search (drop_down, self->choices->len > SHORT_MENU);
      gtk_drop_down_set_model (drop_down, G_LIST_MODEL (labels));
    }
  gtk_drop_down_set_selected (drop_down, selected);
}

static gboolean
commit_choice (gpointer data)
{
  LegioChoiceInput *self = data;
  const guint selected = gtk_drop_down_get_selected (legio_input_get_control (self));
  const gboolean is_default =
      selected == 0 && (legio_editor_view_get_slot (self).field->flags & LEGIO_REQUIRED) == 0;

  if (selected < self->choices->len)
    {
      g_autofree char *id =
          g_strdup (is_default ? "" : ((LegioCandidate *) self->choices->pdata[selected])->id);

      legio_input_set (self, id);
    }
  return G_SOURCE_REMOVE;
}

/* The edit is deferred because it may replace the model, which GTK uses after this signal. */
static void
on_chosen (LegioChoiceInput *self)
{
  if (legio_editor_view_accepts_input (self))
    g_idle_add_full (G_PRIORITY_HIGH, commit_choice, g_object_ref (self), g_object_unref);
}

static void
legio_choice_input_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_CHOICE_INPUT (object)->choices, g_ptr_array_unref);
  G_OBJECT_CLASS (legio_choice_input_parent_class)->finalize (object);
}

static void
legio_choice_input_class_init (LegioChoiceInputClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_choice_input_finalize;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_choice_input_update;
  legio_input_class_set_template (LEGIO_INPUT_CLASS (klass),
                                  LEGIO_UI ("editor/inputs/choice-input.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_chosen);
}

static void
legio_choice_input_init (LegioChoiceInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

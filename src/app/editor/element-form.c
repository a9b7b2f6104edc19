/* SPDX-License-Identifier: MIT */

#include "app/editor/element-form.h"

#include "app/base/resources.h"
#include "app/editor/field-row.h"
#include "app/widgets/widgets.h"
#include "files/editing/element-edits.h"
#include "files/editing/field.h"
#include "files/editing/mentions.h"

#include <glib/gi18n.h>

struct _LegioElementForm {
  GtkBox parent_instance;

  GtkLabel *kind;
  GtkLabel *fault;
  GtkBox *fields;
  GtkCheckButton *everything;
  GtkWidget *mentions_section;
  GtkBox *mentions;
  GtkWidget *delete_file;
  GtkAdjustment *scroll;

  LegioEditorModel *model; /* the page's */
  guint key;
  char *outline;      /* which rows it has */
  GHashTable *opened; /* the keys and fields of rare fields that have been in sight */
  GHashTable *firsts; /* the first row of each element, by key */
};

G_DEFINE_FINAL_TYPE (LegioElementForm, legio_element_form, GTK_TYPE_BOX)

/* A rare field that has once been shown stays, or it would vanish while the player clears it. */
static gboolean
is_shown (LegioElementForm *self, const LegioElement *element, const LegioField *field)
{
  g_autofree char *value = legio_field_get (element, field, 0);
  g_autofree char *place = g_strdup_printf ("%u %s", element->key, field->label);
  g_autofree char *former = legio_definition_get_former (
      legio_editor_model_get_definition (self->model), element, field, 0);

  if ((*value != '\0' && (field->flags & LEGIO_REQUIRED) == 0) || former != NULL)
    g_hash_table_add (self->opened, g_strdup (place));
  return (field->flags & LEGIO_RARE) == 0 || gtk_check_button_get_active (self->everything) ||
         g_hash_table_contains (self->opened, place);
}

static gboolean
is_in_form (const LegioElement *element, const LegioElement *selected)
{
  while (element != selected && legio_element_family (element) != NULL &&
         legio_element_family (element)->placement == LEGIO_PLACEMENT_FORM)
    element = element->parent;
  return element == selected;
}

static char *
outline_form (LegioElementForm *self, const LegioElement *selected)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (selected);
  GString *outline = g_string_new (NULL);
  gboolean hides = gtk_check_button_get_active (self->everything);

  LEGIO_FOREACH (const LegioElement, element, elements)
    if (is_in_form (element, selected))
      LEGIO_FOREACH_FIELD (field, legio_element_form (element))
        {
          const guint lines =
              is_shown (self, element, field) ? legio_field_count (element, field) : 0;

          g_string_append_printf (outline, "%u×%u ", element->key, lines);
          hides = hides || lines == 0;
        }

  gtk_widget_set_visible (GTK_WIDGET (self->everything), hides);
  return g_string_free (outline, FALSE);
}

static void
aim (gpointer button, const char *action, const LegioElement *element, const char *element_name)
{
  if (element_name != NULL)
    gtk_actionable_set_action_target (button, "(us)", element->key, element_name);
  else
    gtk_actionable_set_action_target (button, "u", element->key);
  gtk_actionable_set_action_name (button, action);
}

/* NOLINTBEGIN(misc-no-recursion): forms lie two deep at most. */

static void add_rows (LegioElementForm *self, GtkBox *box, const LegioElement *element);

static void
add_family (LegioElementForm *self, GtkBox *box, const LegioElement *owner,
            const LegioFamily *family)
{
  g_autoptr (GPtrArray) members = legio_element_children (owner, family->form->element_name);
  GtkWidget *heading = legio_build (LEGIO_UI ("editor/form-heading.ui"));
  GtkWidget *add = legio_find_part (heading, "add");

  gtk_label_set_text (legio_find_part (heading, "label"), _ (family->heading));
  gtk_widget_set_visible (add, legio_element_can_add (owner, family));
  if (family->form->add != NULL)
    legio_widget_explain (add, _ (family->form->add));
  aim (add, "part.add", owner, family->form->element_name);
  gtk_box_append (box, heading);

  LEGIO_FOREACH (const LegioElement, member, members)
    {
      GtkWidget *card = legio_build (LEGIO_UI ("editor/form-card.ui"));

      gtk_widget_set_visible (legio_find_part (card, "remove"), legio_element_can_remove (member));
      aim (legio_find_part (card, "remove"), "part.remove-one", member, NULL);
      add_rows (self, legio_find_part (card, "fields"), member);
      gtk_box_append (box, card);
    }
}

static void
add_rows (LegioElementForm *self, GtkBox *box, const LegioElement *element)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    if (is_shown (self, element, field))
      gtk_box_append (box, legio_field_row_new (self->model, element, field));
  g_hash_table_insert (self->firsts, GUINT_TO_POINTER (element->key),
                       gtk_widget_get_first_child (GTK_WIDGET (box)));

  LEGIO_FOREACH_FAMILY (family, legio_element_form (element))
    if (family->placement == LEGIO_PLACEMENT_FORM)
      add_family (self, box, element, family);
}

/* NOLINTEND(misc-no-recursion) */

static void
show_mentions (LegioElementForm *self, const LegioElement *element)
{
  g_autoptr (GPtrArray) users = legio_element_list_mentions (element);

  gtk_widget_set_visible (self->mentions_section, users->len > 0);
  legio_box_resize (self->mentions, users->len, LEGIO_UI ("editor/mention.ui"));
  for (guint i = 0; i < users->len; i++)
    {
      const LegioElement *user = users->pdata[i];
      const LegioElement *owner = user->parent->parent != NULL ? user->parent : NULL;
      GtkWidget *link = legio_nth_child (self->mentions, i);
      g_autofree char *text = owner != NULL ? g_strjoin (" · ", legio_element_title (owner),
                                                         legio_element_title (user), NULL)
                                            : g_strdup (legio_element_title (user));
      g_autofree char *label = legio_word_capitalize (text);

      legio_label_sync (legio_find_part (link, "label"), label);
      legio_widget_set_label (link, "%s", label);
      aim (link, "part.show", user, NULL);
    }
}

static void
update (LegioElementForm *self)
{
  const LegioElement *element = legio_editor_model_get_selected (self->model);
  g_autofree char *outline = NULL;

  if (element->key != self->key)
    {
      g_hash_table_remove_all (self->opened);
      gtk_adjustment_set_value (self->scroll, 0);
    }
  self->key = element->key;

  legio_label_sync (self->kind, _ (legio_element_form (element)->name));
  legio_label_show (self->fault, legio_editor_model_get_fault (self->model, element));
  gtk_widget_set_visible (self->delete_file,
                          element->parent == NULL && legio_editor_model_is_kept (self->model));
  show_mentions (self, element);

  outline = outline_form (self, element);
  if (g_strcmp0 (outline, self->outline) == 0)
    return;
  legio_set_text (&self->outline, outline);
  g_hash_table_remove_all (self->firsts);
  legio_container_clear (self->fields);
  add_rows (self, self->fields, element);
}

void
legio_element_form_set_model (LegioElementForm *self, LegioEditorModel *model)
{
  self->model = model;
  legio_editor_model_watch (model, self, G_CALLBACK (update));
}

void
legio_element_form_focus (LegioElementForm *self, guint key)
{
  GtkWidget *row = g_hash_table_lookup (self->firsts, GUINT_TO_POINTER (key));

  if (row != NULL)
    legio_field_row_focus (row);
}

static void
legio_element_form_finalize (GObject *object)
{
  LegioElementForm *self = LEGIO_ELEMENT_FORM (object);

  g_hash_table_unref (self->firsts);
  g_hash_table_unref (self->opened);
  g_free (self->outline);
  G_OBJECT_CLASS (legio_element_form_parent_class)->finalize (object);
}

static void
legio_element_form_class_init (LegioElementFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_element_form_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/element-form.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, kind);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, fault);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, fields);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, everything);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, mentions_section);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, mentions);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, delete_file);
  gtk_widget_class_bind_template_child (widget_class, LegioElementForm, scroll);
  gtk_widget_class_bind_template_callback (widget_class, update);
}

static void
legio_element_form_init (LegioElementForm *self)
{
  self->opened = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->firsts = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

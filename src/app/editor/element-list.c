/* SPDX-License-Identifier: MIT */

#include "app/editor/element-list.h"

#include "app/base/resources.h"
#include "app/editor/binding.h"
#include "app/editor/element-row.h"
#include "app/editor/field-row.h"
#include "app/widgets/widgets.h"
#include "files/editing/element-edits.h"

#include <glib/gi18n.h>

#define REVEAL_MARGIN 12

struct _LegioElementList {
  AdwBin parent_instance;

  GtkListBox *list;
  GtkAdjustment *scroll;

  LegioEditorModel *model; /* the page's */
  char *outline;           /* which rows it has */
  GHashTable *rows;        /* by key */
  int waiting_frames;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LegioElementList, legio_element_list, ADW_TYPE_BIN)

static gboolean
is_on_page (const LegioFamily *family, LegioChapter chapter)
{
  return chapter.family != NULL ? family == chapter.family
                                : family->placement == LEGIO_PLACEMENT_LIST;
}

static GPtrArray *
list_removed (LegioElementList *self, const LegioElement *owner, const LegioFamily *family)
{
  return legio_definition_list_removed (legio_editor_model_get_definition (self->model), owner,
                                        family->form->element_name);
}

static char *
outline_page (LegioElementList *self, const LegioElement *owner, LegioChapter chapter)
{
  GString *outline = g_string_new (NULL);

  g_string_printf (outline, "%u %p:", owner->key, (gpointer) chapter.family);
  LEGIO_FOREACH (const LegioElement, element, owner->children)
    if (legio_element_family (element) != NULL &&
        is_on_page (legio_element_family (element), chapter))
      {
        g_autoptr (GArray) figures = legio_element_list_figures (element);

        g_string_append_printf (outline, " %u×%u", element->key, figures->len);
        if (legio_element_is (element, "column"))
          g_string_append (outline, legio_element_title (element));
      }
  return g_string_free (outline, FALSE);
}

/* Those of the member with the most figures of its own. */
static void
add_captions (GtkBox *box, const GPtrArray *members)
{
  LEGIO_FOREACH (const LegioElement, member, members)
    {
      g_autoptr (GArray) figures = legio_element_list_figures (member);
      /* These two head their own figures, which differ from row to row. */
      const gboolean has_captions =
          !legio_element_is (member, "modifier") && !legio_element_is (member, "option");

      for (guint i = 0; has_captions && i < figures->len; i++)
        {
          const LegioSlot *slot = &g_array_index (figures, LegioSlot, i);
          g_autofree char *which = legio_field_describe_index (member, slot->field, slot->index);

          if (legio_nth_child (box, i) == NULL)
            gtk_box_append (box, legio_build (LEGIO_UI ("editor/caption.ui")));
          else if (which == NULL)
            continue;
          gtk_label_set_text (GTK_LABEL (legio_nth_child (box, i)),
                              which != NULL ? which : _ (slot->field->label));
        }
    }
}

static void
add_element (LegioElementList *self, const LegioElement *element)
{
  GtkWidget *row = legio_element_row_new (self->model, element);

  g_hash_table_insert (self->rows, GUINT_TO_POINTER (element->key), row);
  gtk_list_box_append (self->list, row);
}

static void
add_removed (LegioElementList *self, const LegioElement *owner, const LegioElement *original)
{
  GtkWidget *row = legio_build (LEGIO_UI ("editor/removed-row.ui"));
  GtkActionable *restore = legio_find_part (row, "restore");

  gtk_label_set_text (legio_find_part (row, "title"), legio_element_title (original));
  gtk_actionable_set_action_target (restore, "(uu)", owner->key, legio_element_position (original));
  gtk_actionable_set_action_name (restore, "part.restore");
  gtk_list_box_append (self->list, row);
}

static void
add_family (LegioElementList *self, const LegioElement *owner, const LegioFamily *family)
{
  g_autoptr (GPtrArray) members = legio_element_children (owner, family->form->element_name);
  g_autoptr (GPtrArray) removed = list_removed (self, owner, family);
  GtkWidget *heading = legio_build (LEGIO_UI ("editor/family-row.ui"));
  GtkButton *add = legio_find_part (heading, "add");

  gtk_label_set_text (legio_find_part (heading, "heading"), _ (family->heading));
  adw_button_content_set_label (legio_find_part (heading, "words"), _ (family->form->add));
  legio_widget_set_label (add, "%s", _ (family->form->add));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (add), "(us)", owner->key,
                                    family->form->element_name);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (add), "part.add");
  add_captions (legio_find_part (heading, "captions"), members);
  gtk_list_box_append (self->list, heading);

  LEGIO_FOREACH (const LegioElement, member, members)
    add_element (self, member);
  LEGIO_FOREACH (const LegioElement, original, removed)
    add_removed (self, owner, original);
}

static void
fill (LegioElementList *self, const LegioElement *owner, LegioChapter chapter)
{
  g_hash_table_remove_all (self->rows);
  legio_container_clear (self->list);
  if (chapter.family == NULL)
    add_element (self, owner);
  LEGIO_FOREACH_FAMILY (family, legio_element_form (owner))
    if (is_on_page (family, chapter))
      add_family (self, owner, family);
}

/* The edit may move the row or shrink the view, so this waits until they have been laid out. */
static gboolean
reveal (GtkWidget *row, GdkFrameClock *clock, gpointer data)
{
  LegioElementList *self = data;
  graphene_rect_t bounds;

  if (self->waiting_frames-- > 0 || gtk_widget_get_height (row) == 0 ||
      !gtk_widget_compute_bounds (row, GTK_WIDGET (self->list), &bounds))
    return G_SOURCE_CONTINUE;
  gtk_adjustment_clamp_page (self->scroll, bounds.origin.y,
                             bounds.origin.y + bounds.size.height + REVEAL_MARGIN);
  return G_SOURCE_REMOVE;
}

static void
update (LegioElementList *self)
{
  const LegioChapter chapter = legio_editor_model_get_chapter (self->model);
  const LegioElement *owner = legio_editor_model_find (self->model, chapter.owner);
  const guint selected = legio_editor_model_get_selected (self->model)->key;
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  g_autofree char *outline = outline_page (self, owner, chapter);
  const gboolean differs = g_strcmp0 (outline, self->outline) != 0;
  GtkListBoxRow *row;

  self->updating = TRUE;
  self->waiting_frames = 1;
  legio_set_text (&self->outline, outline);
  if (differs)
    fill (self, owner, chapter);

  row = g_hash_table_lookup (self->rows, GUINT_TO_POINTER (selected));
  if (row != NULL)
    gtk_widget_add_tick_callback (GTK_WIDGET (row), reveal, self, NULL);
  gtk_list_box_select_row (self->list, row);
  if (differs && had_focus && row != NULL)
    gtk_widget_grab_focus (GTK_WIDGET (row));
  self->updating = FALSE;
}

static void
on_row_selected (LegioElementList *self, GtkListBoxRow *row)
{
  const LegioBinding *binding = row != NULL ? legio_binding_of (row) : NULL;

  if (!self->updating && binding != NULL && legio_binding_may_edit (binding))
    legio_editor_model_select (self->model,
                               legio_editor_model_find (self->model, binding->slot.key));
}

void
legio_element_list_set_model (LegioElementList *self, LegioEditorModel *model)
{
  self->model = model;
  legio_editor_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_element_list_finalize (GObject *object)
{
  g_hash_table_unref (LEGIO_ELEMENT_LIST (object)->rows);
  g_free (LEGIO_ELEMENT_LIST (object)->outline);
  G_OBJECT_CLASS (legio_element_list_parent_class)->finalize (object);
}

static void
legio_element_list_class_init (LegioElementListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_element_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/element-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioElementList, list);
  gtk_widget_class_bind_template_child (widget_class, LegioElementList, scroll);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
legio_element_list_init (LegioElementList *self)
{
  self->rows = g_hash_table_new (NULL, NULL);
  gtk_widget_init_template (GTK_WIDGET (self));
}

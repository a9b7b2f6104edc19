/* SPDX-License-Identifier: MIT */

#include "app/editor/chapter-list.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "files/editing/element-edits.h"

#include <glib/gi18n.h>

struct _LegioChapterList {
  GtkBox parent_instance;

  GtkListBox *list;
  GtkMenuButton *add;

  LegioEditorModel *model; /* the page's */
  GArray *chapters;        /* of LegioChapter: one for each row */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LegioChapterList, legio_chapter_list, GTK_TYPE_BOX)

static gboolean
is_same (LegioChapter a, LegioChapter b)
{
  return a.owner == b.owner && a.family == b.family;
}

static void
list_chapters (GArray *chapters, const LegioElement *root)
{
  g_array_set_size (chapters, 0);
  g_array_append_vals (chapters, &(LegioChapter){ root->key }, 1);
  LEGIO_FOREACH_FAMILY (family, legio_element_form (root))
    {
      if (family->placement == LEGIO_PLACEMENT_PAGE)
        g_array_append_vals (chapters, &(LegioChapter){ root->key, family }, 1);
      LEGIO_FOREACH (const LegioElement, element, root->children)
        if (family->placement == LEGIO_PLACEMENT_PAGE_EACH &&
            legio_element_is (element, family->form->element_name))
          g_array_append_vals (chapters, &(LegioChapter){ element->key }, 1);
    }
}

static gboolean
has_changes (const LegioDefinition *definition, const LegioElement *owner, LegioChapter chapter)
{
  gboolean changed = chapter.family == NULL && legio_definition_is_changed (definition, owner);

  LEGIO_FOREACH_FAMILY (family, legio_element_form (owner))
    if (chapter.family != NULL ? family == chapter.family
                               : family->placement == LEGIO_PLACEMENT_LIST)
      {
        g_autoptr (GPtrArray) members = legio_element_children (owner, family->form->element_name);
        g_autoptr (GPtrArray) removed =
            legio_definition_list_removed (definition, owner, family->form->element_name);

        changed = changed || removed->len > 0;
        LEGIO_FOREACH (const LegioElement, member, members)
          changed = changed || legio_definition_is_changed (definition, member);
      }
  return changed;
}

static const char *
title_of (const LegioElement *owner, LegioChapter chapter)
{
  if (chapter.family != NULL)
    return _ (chapter.family->heading);
  return owner->parent == NULL && legio_element_is (owner, "rules") ? _ ("Overview")
                                                                    : legio_element_title (owner);
}

static void
show_chapter (LegioChapterList *self, GtkListBoxRow *row, LegioChapter chapter)
{
  const LegioDefinition *definition = legio_editor_model_get_definition (self->model);
  const LegioElement *owner = legio_definition_find (definition, chapter.owner);
  const LegioFamily *family = legio_element_family (owner);
  const gboolean starts_family =
      family != NULL && family->heading != NULL && legio_element_neighbour (owner, -1) == NULL;

  legio_label_sync (legio_find_part (row, "title"), title_of (owner, chapter));
  legio_widget_set_label (row, "%s", title_of (owner, chapter));
  gtk_widget_set_visible (legio_find_part (row, "mark"), has_changes (definition, owner, chapter));
  gtk_widget_set_visible (legio_find_part (row, "fault"),
                          definition->faulty != NULL &&
                              is_same (chapter, legio_element_chapter (definition->faulty)));
  g_object_set_data (G_OBJECT (row), "heading", starts_family ? (gpointer) family->heading : NULL);

  if (is_same (chapter, legio_editor_model_get_chapter (self->model)))
    gtk_list_box_select_row (self->list, row);
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *heading = g_object_get_data (G_OBJECT (row), "heading");

  if ((heading != NULL) != (gtk_list_box_row_get_header (row) != NULL))
    gtk_list_box_row_set_header (
        row, heading != NULL ? legio_build (LEGIO_UI ("widgets/section-heading.ui")) : NULL);
  if (heading != NULL)
    legio_label_sync (GTK_LABEL (gtk_list_box_row_get_header (row)), _ (heading));
}

static void
update (LegioChapterList *self)
{
  GtkListBoxRow *surplus;

  self->updating = TRUE;
  list_chapters (self->chapters, legio_editor_model_get_definition (self->model)->root);
  for (int i = 0; i < (int) self->chapters->len; i++)
    {
      if (gtk_list_box_get_row_at_index (self->list, i) == NULL)
        gtk_list_box_append (self->list, legio_build (LEGIO_UI ("editor/chapter-row.ui")));
      show_chapter (self, gtk_list_box_get_row_at_index (self->list, i),
                    g_array_index (self->chapters, LegioChapter, i));
    }
  while ((surplus = gtk_list_box_get_row_at_index (self->list, (int) self->chapters->len)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (surplus));
  gtk_list_box_invalidate_headers (self->list);
  self->updating = FALSE;
}

static void
on_row_selected (LegioChapterList *self, GtkListBoxRow *row)
{
  if (!self->updating && row != NULL)
    legio_editor_model_open (self->model, g_array_index (self->chapters, LegioChapter,
                                                         gtk_list_box_row_get_index (row)));
}

static void
append_item (GMenu *menu, const char *label, const char *action, GVariant *target)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target_value (item, action, target);
  g_menu_append_item (menu, item);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  const LegioDefinition *definition =
      legio_editor_model_get_definition (LEGIO_CHAPTER_LIST (data)->model);
  const LegioElement *root = definition->root;
  g_autoptr (GMenu) menu = g_menu_new ();

  LEGIO_FOREACH_FAMILY (family, legio_element_form (root))
    {
      g_autoptr (GPtrArray) removed =
          legio_definition_list_removed (definition, root, family->form->element_name);

      if (legio_element_can_add (root, family))
        append_item (menu, _ (family->form->add), "part.add",
                     g_variant_new ("(us)", root->key, family->form->element_name));
      LEGIO_FOREACH (const LegioElement, original, removed)
        {
          g_autofree char *label =
              g_strdup_printf (_ ("Restore “%s”"), legio_element_title (original));

          if (family->placement == LEGIO_PLACEMENT_PAGE_EACH)
            append_item (menu, label, "part.restore",
                         g_variant_new ("(uu)", root->key, legio_element_position (original)));
        }
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

void
legio_chapter_list_set_model (LegioChapterList *self, LegioEditorModel *model)
{
  self->model = model;
  legio_editor_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_chapter_list_finalize (GObject *object)
{
  g_array_unref (LEGIO_CHAPTER_LIST (object)->chapters);
  G_OBJECT_CLASS (legio_chapter_list_parent_class)->finalize (object);
}

static void
legio_chapter_list_class_init (LegioChapterListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_chapter_list_finalize;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/chapter-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioChapterList, list);
  gtk_widget_class_bind_template_child (widget_class, LegioChapterList, add);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
}

static void
legio_chapter_list_init (LegioChapterList *self)
{
  self->chapters = g_array_new (FALSE, FALSE, sizeof (LegioChapter));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, head_row, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->add, create_menu, self, NULL);
}

/* SPDX-License-Identifier: MIT */

#include "app/editor/chapter-list.h"

#include "app/base/resources.h"
#include "app/editor/chapter-row.h"
#include "app/editor/like-menu.h"
#include "app/widgets/actions.h"
#include "app/widgets/section-heading.h"
#include "files/editing/element-edits.h"

#include <glib/gi18n.h>

struct _LegioChapterList {
  LegioEditorView parent_instance;

  GtkListBox *list;
  GtkMenuButton *add;
};

G_DEFINE_FINAL_TYPE (LegioChapterList, legio_chapter_list, LEGIO_TYPE_EDITOR_VIEW)

static LegioChapterRow *
chapter_row_of (GtkListBoxRow *row)
{
  return LEGIO_CHAPTER_ROW (gtk_list_box_row_get_child (row));
}

static void
set_row (LegioChapterList *self, int position, LegioChapter chapter)
{
  LegioEditorModel *model = legio_editor_view_get_model (self);
  GtkListBoxRow *row;

  if (gtk_list_box_get_row_at_index (self->list, position) == NULL)
    gtk_list_box_append (self->list, g_object_new (LEGIO_TYPE_CHAPTER_ROW, NULL));
  row = gtk_list_box_get_row_at_index (self->list, position);
  legio_editor_view_set_slot (chapter_row_of (row), model,
                              (LegioSlot){ chapter.owner, .family = chapter.family });
  if (legio_chapter_equal (chapter, legio_editor_model_get_chapter (model)))
    gtk_list_box_select_row (self->list, row);
}

/* The family of the element that has the row's chapter to itself, or NULL. */
static const LegioFamily *
get_owner_family (GtkListBoxRow *row)
{
  const LegioElement *owner =
      row != NULL ? legio_editor_view_get_element (chapter_row_of (row)) : NULL;

  return owner != NULL ? legio_element_family (owner) : NULL;
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const LegioFamily *family = get_owner_family (row);
  const gboolean starts_family =
      family != NULL && family->heading != NULL && family != get_owner_family (before);

  gtk_list_box_row_set_header (row, starts_family ? legio_section_heading_new (_ (family->heading))
                                                  : NULL);
}

static void
legio_chapter_list_update (LegioEditorView *view, const LegioElement *selected)
{
  LegioChapterList *self = LEGIO_CHAPTER_LIST (view);
  const LegioElement *root = legio_editor_view_get_definition (self)->root;
  GtkListBoxRow *surplus;
  int n_rows = 0;

  set_row (self, n_rows++, (LegioChapter){ root->key });
  LEGIO_FOREACH_FAMILY (family, legio_element_form (root))
    if (family->placement == LEGIO_PLACEMENT_PAGE)
      set_row (self, n_rows++, (LegioChapter){ root->key, family });
    else if (family->placement == LEGIO_PLACEMENT_PAGE_EACH)
      {
        g_autoptr (GPtrArray) members = legio_element_children (root, family->form->element_name);

        LEGIO_FOREACH (const LegioElement, member, members)
          set_row (self, n_rows++, (LegioChapter){ member->key });
      }
  while ((surplus = gtk_list_box_get_row_at_index (self->list, n_rows)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (surplus));
  gtk_list_box_invalidate_headers (self->list);
}

static void
on_row_selected (LegioChapterList *self, GtkListBoxRow *row)
{
  if (row != NULL && legio_editor_view_accepts_input (self))
    legio_editor_model_open (legio_editor_view_get_model (self),
                             legio_chapter_row_get_chapter (chapter_row_of (row)));
}

/* The open chapter's row is selected already, but leads back from a card. */
static void
on_row_activated (LegioChapterList *self)
{
  if (legio_editor_model_shows_card (legio_editor_view_get_model (self)))
    legio_editor_model_close_card (legio_editor_view_get_model (self));
  gtk_widget_activate_action (GTK_WIDGET (self), "chapters.hide", NULL);
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  const LegioDefinition *definition = legio_editor_view_get_definition (data);
  const LegioElement *root = definition->root;
  g_autoptr (GMenu) menu = g_menu_new ();

  LEGIO_FOREACH_FAMILY (family, legio_element_form (root))
    {
      g_autoptr (GPtrArray) absent =
          legio_definition_list_absent (definition, root, family->form->element_name);
      g_autoptr (GMenuModel) likes = legio_like_menu_new (root, family);

      if (likes != NULL)
        g_menu_append_submenu (menu, _ (family->form->add), likes);
      else if (legio_element_can_add (root, family))
        legio_menu_append_value (menu, _ (family->form->add), "element.add",
                                 g_variant_new ("(us)", root->key, family->form->element_name));
      LEGIO_FOREACH (const LegioElement, original, absent)
        {
          g_autofree char *label = g_strdup_printf (
              legio_definition_is_inherited (definition, original) ? _ ("Copy the Inherited “%s”")
                                                                   : _ ("Restore “%s”"),
              legio_element_title (original));

          if (family->placement == LEGIO_PLACEMENT_PAGE_EACH)
            legio_menu_append_value (
                menu, label, "element.restore",
                g_variant_new ("(uu)", root->key, legio_element_position (original)));
        }
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
legio_chapter_list_class_init (LegioChapterListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_chapter_list_update;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/chapter-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioChapterList, list);
  gtk_widget_class_bind_template_child (widget_class, LegioChapterList, add);
  gtk_widget_class_bind_template_callback (widget_class, on_row_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
legio_chapter_list_init (LegioChapterList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, update_header, NULL, NULL);
  gtk_menu_button_set_create_popup_func (self->add, create_menu, self, NULL);
}

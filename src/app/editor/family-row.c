/* SPDX-License-Identifier: MIT */

#include "app/editor/family-row.h"

#include "app/base/resources.h"
#include "app/editor/figures.h"
#include "app/editor/like-menu.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"

#include <adwaita.h>
#include <glib/gi18n.h>

struct _LegioFamilyRow {
  LegioEditorView parent_instance;

  GtkLabel *heading;
  GtkWidget *add;
  AdwButtonContent *add_content;
  GtkMenuButton *add_like; /* in its place, where a new member starts like another */
  GtkBox *captions;
};

G_DEFINE_FINAL_TYPE (LegioFamilyRow, legio_family_row, LEGIO_TYPE_EDITOR_VIEW)

static void
legio_family_row_setup (LegioEditorView *view, const LegioElement *owner)
{
  LegioFamilyRow *self = LEGIO_FAMILY_ROW (view);
  const LegioFamily *family = legio_editor_view_get_slot (self).family;

  gtk_label_set_text (self->heading, _ (family->heading));
  adw_button_content_set_label (self->add_content, _ (family->form->add));
  legio_widget_set_label (self->add, "%s", _ (family->form->add));
  gtk_menu_button_set_label (self->add_like, _ (family->form->add));
  legio_widget_set_label (self->add_like, "%s", _ (family->form->add));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->add), "(us)", owner->key,
                                    family->form->element_name);
}

static void
legio_family_row_update (LegioEditorView *view, const LegioElement *owner)
{
  LegioFamilyRow *self = LEGIO_FAMILY_ROW (view);
  g_autoptr (GPtrArray) captions =
      legio_family_list_captions (owner, legio_editor_view_get_slot (self).family);
  const LegioElement *first =
      legio_element_child (owner, legio_editor_view_get_slot (self).family->form->element_name);
  const gboolean starts_like_another = first != NULL && legio_element_has_card (first);

  gtk_widget_set_visible (self->add, !starts_like_another);
  gtk_widget_set_visible (GTK_WIDGET (self->add_like), starts_like_another);
  legio_container_clear (self->captions);
  LEGIO_FOREACH (const char, caption, captions)
    gtk_box_append (self->captions,
                    g_object_new (GTK_TYPE_LABEL, "label", caption, "wrap", TRUE, "wrap-mode",
                                  PANGO_WRAP_WORD_CHAR, "max-width-chars", 1, "justify",
                                  GTK_JUSTIFY_CENTER, "valign", GTK_ALIGN_END, NULL));
}

static gboolean
legio_family_row_grab_focus (GtkWidget *widget)
{
  LegioFamilyRow *self = LEGIO_FAMILY_ROW (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->add) ? self->add
                                                                   : GTK_WIDGET (self->add_like));
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu = legio_like_menu_new (legio_editor_view_get_element (self),
                                                     legio_editor_view_get_slot (self).family);

  gtk_menu_button_set_menu_model (button, menu);
}

static void
legio_family_row_class_init (LegioFamilyRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = legio_family_row_grab_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_family_row_setup;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_family_row_update;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/family-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFamilyRow, heading);
  gtk_widget_class_bind_template_child (widget_class, LegioFamilyRow, add);
  gtk_widget_class_bind_template_child (widget_class, LegioFamilyRow, add_content);
  gtk_widget_class_bind_template_child (widget_class, LegioFamilyRow, add_like);
  gtk_widget_class_bind_template_child (widget_class, LegioFamilyRow, captions);
}

static void
legio_family_row_init (LegioFamilyRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add_like, create_menu, self, NULL);
}

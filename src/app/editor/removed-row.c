/* SPDX-License-Identifier: MIT */

#include "app/editor/removed-row.h"

#include "app/base/resources.h"

#include <glib/gi18n.h>

struct _LegioRemovedRow {
  LegioEditorView parent_instance;

  GtkLabel *title;
  GtkLabel *mark;
  GtkWidget *restore;
};

G_DEFINE_FINAL_TYPE (LegioRemovedRow, legio_removed_row, LEGIO_TYPE_EDITOR_VIEW)

static void
show_absent (LegioRemovedRow *self, const LegioElement *original)
{
  const gboolean inherited =
      legio_definition_is_inherited (legio_editor_view_get_definition (self), original);

  gtk_label_set_label (self->title, legio_element_title (original));
  gtk_widget_set_css_classes (GTK_WIDGET (self->title),
                              (const char *[]){ "dim-label", inherited ? NULL : "removed", NULL });
  gtk_label_set_label (self->mark, inherited ? _ ("Inherited") : _ ("Removed"));
  gtk_button_set_label (GTK_BUTTON (self->restore), inherited ? _ ("Copy Here") : _ ("Restore"));
}

static void
legio_removed_row_update (LegioEditorView *view, const LegioElement *owner)
{
  LegioRemovedRow *self = LEGIO_REMOVED_ROW (view);
  const guint position = legio_editor_view_get_slot (self).index;
  const LegioElement *original =
      legio_definition_find_original (legio_editor_view_get_definition (self), owner);

  /* Otherwise the edit has made this row obsolete. */
  if (original != NULL && position < original->children->len)
    {
      show_absent (self, original->children->pdata[position]);
      gtk_actionable_set_action_target (GTK_ACTIONABLE (self->restore), "(uu)", owner->key,
                                        position);
    }
}

static gboolean
legio_removed_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LEGIO_REMOVED_ROW (widget)->restore);
}

static void
legio_removed_row_class_init (LegioRemovedRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = legio_removed_row_grab_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_removed_row_update;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/removed-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRemovedRow, title);
  gtk_widget_class_bind_template_child (widget_class, LegioRemovedRow, mark);
  gtk_widget_class_bind_template_child (widget_class, LegioRemovedRow, restore);
}

static void
legio_removed_row_init (LegioRemovedRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

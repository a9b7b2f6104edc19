/* SPDX-License-Identifier: MIT */

#include "app/editor/inputs/name-menu.h"

#include "app/base/resources.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/section-heading.h"
#include "files/editing/candidates.h"

struct _LegioNameMenu {
  GtkPopover parent_instance;

  GtkEditable *search;
  GtkListBox *list;

  GPtrArray *names; /* of LegioCandidate: one for each row */
};

G_DEFINE_FINAL_TYPE (LegioNameMenu, legio_name_menu, GTK_TYPE_POPOVER)

static const LegioCandidate *
name_of (LegioNameMenu *self, GtkListBoxRow *row)
{
  return self->names->pdata[gtk_list_box_row_get_index (row)];
}

static gboolean
matches (GtkListBoxRow *row, gpointer data)
{
  LegioNameMenu *self = data;

  return g_str_match_string (gtk_editable_get_text (self->search), name_of (self, row)->label,
                             TRUE);
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer self)
{
  const char *heading = name_of (self, row)->heading;
  const gboolean starts_section =
      *heading != '\0' &&
      (before == NULL || !g_str_equal (heading, name_of (self, before)->heading));

  gtk_list_box_row_set_header (row, starts_section ? legio_section_heading_new (heading) : NULL);
}

static void
choose_first_match (LegioNameMenu *self)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (self->list, i)) != NULL; i++)
    if (matches (row, self))
      {
        gtk_widget_activate (GTK_WIDGET (row));
        return;
      }
}

static void
add_name (LegioNameMenu *self, const LegioCandidate *name)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name->label, "xalign", 0.0, NULL);
  GtkWidget *row =
      g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, "action-target",
                    g_variant_new_string (name->id), "action-name", "field.toggle-name", NULL);

  legio_candidates_add (self->names, name->id, name->label, name->heading);
  legio_widget_set_label (row, "%s", name->label);
  gtk_list_box_append (self->list, row);
}

GtkWidget *
legio_name_menu_new (GPtrArray *names, GStrv used)
{
  LegioNameMenu *self = g_object_new (LEGIO_TYPE_NAME_MENU, NULL);

  self->names = legio_candidates_new ();
  LEGIO_FOREACH (const LegioCandidate, name, names)
    if (!g_strv_contains ((const char **) used, name->id))
      add_name (self, name);
  gtk_list_box_set_filter_func (self->list, matches, self, NULL);
  gtk_list_box_set_header_func (self->list, update_header, self, NULL);
  return GTK_WIDGET (self);
}

static void
legio_name_menu_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_NAME_MENU (object)->names, g_ptr_array_unref);
  G_OBJECT_CLASS (legio_name_menu_parent_class)->finalize (object);
}

static void
legio_name_menu_class_init (LegioNameMenuClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_name_menu_finalize;
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("editor/inputs/name-menu.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioNameMenu, search);
  gtk_widget_class_bind_template_child (widget_class, LegioNameMenu, list);
  gtk_widget_class_bind_template_callback (widget_class, choose_first_match);
}

static void
legio_name_menu_init (LegioNameMenu *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

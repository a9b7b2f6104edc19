/* SPDX-License-Identifier: MIT */

#include "app/editor/chips.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap-box.h"

#include <glib/gi18n.h>

#define ID_KEY "legio-id"
#define HEADING_KEY "legio-heading"

/* Adds the name, or takes it away if it is there. */
static void
toggle (LegioBinding *binding, GObject *chip_or_row)
{
  const char *id = g_object_get_data (chip_or_row, ID_KEY);
  g_autoptr (GString) value = g_string_new (NULL);
  g_auto (GStrv) ids = NULL;

  if (!legio_binding_may_edit (binding))
    return;

  ids = legio_element_get_words (legio_editor_model_find (binding->model, binding->slot.key),
                                 binding->slot.field->attribute);
  for (char **other = ids; *other != NULL; other++)
    if (!g_str_equal (*other, id))
      g_string_append_printf (value, "%s ", *other);
  if (!g_strv_contains ((const char **) ids, id))
    g_string_append (value, id);

  gtk_menu_button_popdown (legio_find_part (binding->widget, "add"));
  gtk_widget_grab_focus (legio_find_part (binding->widget, "add"));
  legio_editor_model_set (binding->model, binding->slot, value->str);
}

static void
add_chip (LegioBinding *binding, const char *id, const char *label)
{
  GtkWidget *chip = legio_build (LEGIO_UI ("editor/chip.ui"));
  g_autofree char *purpose = g_strdup_printf (_ ("Remove “%s”"), label);

  gtk_label_set_text (legio_find_part (chip, "label"), label);
  legio_widget_explain (chip, purpose);
  legio_widget_set_class (chip, "error", label == id);
  g_object_set_data_full (G_OBJECT (chip), ID_KEY, g_strdup (id), g_free);
  legio_binding_connect (binding, chip, "clicked", toggle);
  legio_wrap_box_append (legio_find_part (binding->widget, "chips"), chip);
}

static void
show_chips (LegioBinding *binding, const LegioElement *element)
{
  const LegioField *field = binding->slot.field;
  g_auto (GStrv) ids = legio_element_get_words (element, field->attribute);
  g_autoptr (GPtrArray) names = NULL;

  if (!legio_binding_differs (binding, legio_element_get (element, field->attribute)))
    return;

  names = legio_definition_list_candidates (legio_binding_get_definition (binding), element, field);
  legio_container_clear (legio_find_part (binding->widget, "chips"));
  for (char **id = ids; *id != NULL; id++)
    add_chip (binding, *id, legio_candidates_find_label (names, *id));
}

static gboolean
matches (GtkListBoxRow *row, gpointer search)
{
  return g_str_match_string (gtk_editable_get_text (search),
                             gtk_label_get_text (GTK_LABEL (gtk_list_box_row_get_child (row))),
                             TRUE);
}

static void
head_row (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *heading = g_object_get_data (G_OBJECT (row), HEADING_KEY);
  GtkWidget *header = NULL;

  if (*heading != '\0' &&
      (before == NULL ||
       !g_str_equal (heading, g_object_get_data (G_OBJECT (before), HEADING_KEY))))
    {
      header = legio_build (LEGIO_UI ("widgets/section-heading.ui"));
      gtk_label_set_text (GTK_LABEL (header), heading);
    }
  gtk_list_box_row_set_header (row, header);
}

static void
offer (GtkListBox *list, const LegioCandidate *name)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", name->label, "xalign", 0.0, NULL);
  GObject *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "child", label, NULL);

  legio_widget_set_label (row, "%s", name->label);
  g_object_set_data_full (row, ID_KEY, g_strdup (name->id), g_free);
  g_object_set_data_full (row, HEADING_KEY, g_strdup (name->heading), g_free);
  gtk_list_box_append (list, GTK_WIDGET (row));
}

static void
take_first_match (GtkListBox *list, GtkEditable *search)
{
  GtkListBoxRow *row;

  for (int i = 0; (row = gtk_list_box_get_row_at_index (list, i)) != NULL; i++)
    if (matches (row, search))
      {
        gtk_widget_activate (GTK_WIDGET (row));
        return;
      }
}

static void
create_menu (GtkMenuButton *button, gpointer data)
{
  LegioBinding *binding = data;
  const LegioElement *element = legio_editor_model_find (binding->model, binding->slot.key);
  g_autoptr (GPtrArray) names = legio_definition_list_candidates (
      legio_binding_get_definition (binding), element, binding->slot.field);
  g_auto (GStrv) ids = legio_element_get_words (element, binding->slot.field->attribute);
  GtkWidget *popover = legio_build (LEGIO_UI ("editor/name-menu.ui"));
  GtkListBox *list = legio_find_part (popover, "list");
  GtkEditable *search = legio_find_part (popover, "search");

  LEGIO_FOREACH (const LegioCandidate, name, names)
    if (!g_strv_contains ((const char **) ids, name->id))
      offer (list, name);
  gtk_list_box_set_filter_func (list, matches, search, NULL);
  gtk_list_box_set_header_func (list, head_row, NULL, NULL);

  legio_connect (search, "changed", gtk_list_box_invalidate_filter, list);
  legio_connect (search, "activate", take_first_match, list);
  legio_connect (search, "stop-search", gtk_popover_popdown, popover);
  legio_binding_connect (binding, list, "row-activated", toggle);
  gtk_menu_button_set_popover (button, popover);
}

GtkWidget *
legio_chips_new (LegioEditorModel *model, LegioSlot slot)
{
  g_autofree char *purpose = g_strdup_printf (_ ("Add to “%s”"), _ (slot.field->label));
  GtkWidget *widget;

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  widget = legio_build (LEGIO_UI ("editor/chips.ui"));
  legio_widget_explain (legio_find_part (widget, "add"), purpose);
  gtk_menu_button_set_create_popup_func (legio_find_part (widget, "add"), create_menu,
                                         legio_bind (widget, model, slot, show_chips), NULL);
  return widget;
}

void
legio_chips_lend_menu (GtkWidget *chips, GtkBox *box)
{
  g_autoptr (GtkWidget) button = g_object_ref (legio_find_part (chips, "add"));

  gtk_box_remove (GTK_BOX (chips), button);
  gtk_box_append (box, button);
}

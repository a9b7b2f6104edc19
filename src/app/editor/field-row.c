/* SPDX-License-Identifier: MIT */

#include "app/editor/field-row.h"

#include "app/base/resources.h"
#include "app/editor/chips.h"
#include "app/editor/controls.h"
#include "app/widgets/widgets.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>

char *
legio_field_describe_index (const LegioElement *element, const LegioField *field, guint index)
{
  g_autoptr (GPtrArray) columns = NULL;

  if (legio_field_count (element, field) == 1)
    return NULL;
  if (field->type != LEGIO_FIELD_CELLS)
    return g_strdup_printf ("%u", index + 1);

  columns = legio_element_children (element->parent, "column");
  return g_strdup (legio_element_title (columns->pdata[index]));
}

static char *
get_former (const LegioBinding *binding, const LegioElement *element)
{
  return legio_definition_get_former (legio_binding_get_definition (binding), element,
                                      binding->slot.field, binding->slot.index);
}

static void
show_line (LegioBinding *binding, const LegioElement *element)
{
  g_autofree char *former = get_former (binding, element);

  gtk_widget_set_visible (legio_find_part (binding->widget, "reset"), former != NULL);
}

static void
reset (LegioBinding *binding)
{
  g_autofree char *former =
      get_former (binding, legio_editor_model_find (binding->model, binding->slot.key));

  gtk_widget_grab_focus (legio_find_part (binding->widget, "control"));
  legio_editor_model_set (binding->model, binding->slot, former);
}

static GtkWidget *
new_line (LegioEditorModel *model, LegioSlot slot, const char *label, gboolean small)
{
  GtkWidget *line = legio_build (LEGIO_UI ("editor/field-line.ui"));
  GtkWidget *control = legio_control_new (model, slot, label);
  g_autofree char *purpose = g_strdup_printf (_ ("Reset “%s”"), label);

  gtk_label_set_text (legio_find_part (line, "label"), label);
  gtk_widget_set_visible (legio_find_part (line, "head"), slot.field->type != LEGIO_FIELD_UNIT);
  gtk_box_append (small ? legio_find_part (line, "head") : GTK_BOX (line), control);
  g_object_set_data (G_OBJECT (line), "control", legio_control_get_core (control));
  legio_widget_explain (legio_find_part (line, "reset"), purpose);
  legio_binding_connect (legio_bind (line, model, slot, show_line), legio_find_part (line, "reset"),
                         "clicked", reset);

  /* Chips have their menu beside the label, so that an empty field takes one line. */
  if (slot.field->type == LEGIO_FIELD_MENTIONS)
    legio_chips_lend_menu (control, legio_find_part (line, "head"));
  return line;
}

GtkWidget *
legio_field_row_new (LegioEditorModel *model, const LegioElement *element, const LegioField *field)
{
  const guint count = legio_field_count (element, field);
  const gboolean has_words = field->type == LEGIO_FIELD_CELLS && count == 1;
  GtkWidget *row = legio_build (LEGIO_UI ("editor/field-row.ui"));
  GtkBox *lines = legio_find_part (row, "lines");

  legio_label_show (legio_find_part (row, "heading"), count > 1 ? _ (field->label) : NULL);
  legio_label_show (legio_find_part (row, "hint"), field->hint != NULL ? _ (field->hint) : NULL);
  for (guint i = 0; i < count; i++)
    {
      g_autofree char *which = legio_field_describe_index (element, field, i);

      gtk_box_append (lines, new_line (model, (LegioSlot){ element->key, field, i },
                                       which != NULL ? which : _ (field->label),
                                       legio_control_is_small (field) && !has_words));
    }
  return row;
}

void
legio_field_row_focus (GtkWidget *row)
{
  GtkWidget *control =
      legio_find_part (legio_nth_child (legio_find_part (row, "lines"), 0), "control");

  if (GTK_IS_TEXT_VIEW (control))
    g_signal_emit_by_name (control, "select-all", TRUE);
  if (!gtk_widget_grab_focus (control))
    gtk_widget_child_focus (row, GTK_DIR_TAB_FORWARD);
}

/* SPDX-License-Identifier: MIT */

#include "app/editor/element-row.h"

#include "app/base/resources.h"
#include "app/editor/controls.h"
#include "app/editor/field-row.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap-box.h"
#include "files/editing/element-words.h"
#include "files/editing/field.h"
#include "files/editing/prices.h"

#include <glib/gi18n.h>

static void
add_slots (GArray *slots, const LegioElement *element)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    for (guint i = 0; (field->flags & LEGIO_IN_GRID) != 0 && i < legio_field_count (element, field);
         i++)
      g_array_append_vals (slots, &(LegioSlot){ element->key, field, i }, 1);
}

/* An option's figures are those of its adjustment to the cost. */
GArray *
legio_element_list_figures (const LegioElement *element)
{
  const LegioElement *holder =
      legio_element_is (element, "option") ? legio_element_find_price (element) : element;
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (LegioSlot));

  if (holder == NULL)
    return slots;

  add_slots (slots, holder);
  LEGIO_FOREACH (const LegioElement, child, holder->children)
    if (legio_element_is (child, "band"))
      add_slots (slots, child);
  return slots;
}

static void
show_chips (LegioBinding *binding, const LegioElement *element)
{
  LegioWrapBox *box = legio_find_part (binding->widget, "chips");
  g_autoptr (GPtrArray) chips =
      legio_element_describe_conditions (legio_binding_get_definition (binding), element);
  g_autofree char *state = g_strjoinv ("\n", (char **) chips->pdata);

  if (!legio_binding_differs (binding, state))
    return;

  legio_container_clear (box);
  gtk_widget_set_visible (GTK_WIDGET (box), chips->len > 0);
  LEGIO_FOREACH (const char, text, chips)
    {
      GtkWidget *chip = legio_build (LEGIO_UI ("editor/test.ui"));

      gtk_label_set_text (GTK_LABEL (chip), text);
      legio_widget_set_tooltip (chip, text);
      legio_wrap_box_append (box, chip);
    }
}

static void
show_row (LegioBinding *binding, const LegioElement *element)
{
  const LegioDefinition *definition = legio_binding_get_definition (binding);
  const char *fault = legio_editor_model_get_fault (binding->model, element);
  const LegioFamily *family = legio_element_family (element);
  const gboolean changed = legio_definition_is_changed (definition, element);
  g_autoptr (LegioUnit) unit = legio_element_make_unit (definition, element);
  g_autofree char *detail = legio_element_describe (definition, element, unit);
  g_autofree char *title = legio_word_capitalize (legio_element_title (element));
  GtkWidget *row = binding->widget;

  if (fault == NULL && unit != NULL && legio_element_is (element, "troop"))
    fault = unit->fault;

  legio_label_sync (legio_find_part (row, "title"), title);
  legio_widget_set_class (legio_find_part (row, "title"), "title-3",
                          family == NULL || family->placement == LEGIO_PLACEMENT_PAGE_EACH);
  legio_label_show (legio_find_part (row, "detail"), detail);
  legio_label_show (legio_find_part (row, "fault"), fault);
  legio_label_show (legio_find_part (row, "mark"),
                    !changed                                                       ? NULL
                    : legio_definition_find_original (definition, element) != NULL ? _ ("Changed")
                                                                                   : _ ("New"));
  gtk_widget_set_visible (legio_find_part (row, "icon"), unit != NULL);
  if (unit != NULL)
    legio_image_set_arm (legio_find_part (row, "icon"), unit->arm);
  legio_widget_set_label (row, "%s", title);
  show_chips (binding, element);
}

static void
show_caption (LegioBinding *binding, const LegioElement *holder)
{
  g_autofree char *from = legio_field_get (holder, legio_element_form (holder)->fields, 0);
  /* Translators: heads what is added from this base value on. Keep it short. */
  g_autofree char *text = g_strdup_printf (_ ("from %s"), from);

  legio_label_sync (binding->widget, legio_element_is (holder, "band") ? text : _ ("Cost"));
}

static GtkWidget *
new_figure (LegioEditorModel *model, const LegioElement *element, LegioSlot slot)
{
  const LegioElement *holder = legio_editor_model_find (model, slot.key);
  g_autofree char *which = legio_field_describe_index (holder, slot.field, slot.index);
  g_autofree char *value = legio_field_get (holder, slot.field, slot.index);
  g_autofree char *name =
      g_strjoin (", ", legio_element_title (element), _ (slot.field->label),
                 holder != element ? legio_element_title (holder) : which, NULL);
  GtkWidget *figure = legio_build (LEGIO_UI ("editor/figure.ui"));
  GtkWidget *control = legio_control_new (model, slot, name);

  gtk_widget_set_visible (legio_find_part (figure, "caption"), holder != element);
  if (holder != element)
    legio_bind (legio_find_part (figure, "caption"), model, slot, show_caption);
  if (which == NULL && g_utf8_strlen (value, -1) > 6)
    g_object_set (control, "width-chars", 24, "xalign", 0.0, NULL);
  gtk_box_append (GTK_BOX (figure), control);
  return figure;
}

static void
select_element (LegioBinding *binding)
{
  if (legio_binding_may_edit (binding))
    legio_editor_model_select (binding->model,
                               legio_editor_model_find (binding->model, binding->slot.key));
}

GtkWidget *
legio_element_row_new (LegioEditorModel *model, const LegioElement *element)
{
  g_autoptr (GArray) slots = legio_element_list_figures (element);
  GtkWidget *row;

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  row = legio_build (LEGIO_UI ("editor/element-row.ui"));
  for (guint i = 0; i < slots->len; i++)
    gtk_box_append (legio_find_part (row, "figures"),
                    new_figure (model, element, g_array_index (slots, LegioSlot, i)));

  legio_binding_on_focus (legio_bind (row, model, (LegioSlot){ element->key }, show_row), "enter",
                          select_element);
  return row;
}

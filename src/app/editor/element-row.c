/* SPDX-License-Identifier: MIT */

#include "app/editor/element-row.h"

#include "app/editor/controls.h"
#include "app/editor/field-row.h"
#include "app/widgets/widgets.h"
#include "app/widgets/wrap-box.h"
#include "app/window/application.h"
#include "files/editing/element-words.h"
#include "files/editing/field.h"
#include "files/editing/prices.h"

#include <glib/gi18n.h>

static void
add_slots (GArray *slots, const LegioPart *part)
{
  LEGIO_FOREACH_FIELD (field, legio_part_form (part))
    for (guint i = 0; (field->flags & LEGIO_IN_GRID) != 0 && i < legio_field_count (part, field);
         i++)
      g_array_append_vals (slots, &(LegioSlot){ part->key, field, i }, 1);
}

/* An option's figures are those of its adjustment to the cost. */
GArray *
legio_part_list_figures (const LegioPart *part)
{
  const LegioPart *holder = legio_part_is (part, "option") ? legio_part_find_price (part) : part;
  GArray *slots = g_array_new (FALSE, FALSE, sizeof (LegioSlot));

  if (holder == NULL)
    return slots;

  add_slots (slots, holder);
  LEGIO_FOREACH (const LegioPart, child, holder->children)
    if (legio_part_is (child, "band"))
      add_slots (slots, child);
  return slots;
}

static void
show_chips (LegioBinding *binding, const LegioPart *part)
{
  LegioWrapBox *box = legio_find_part (binding->widget, "chips");
  g_autoptr (GPtrArray) chips =
      legio_part_describe_conditions (legio_binding_get_source (binding), part);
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
show_row (LegioBinding *binding, const LegioPart *part)
{
  const LegioSource *source = legio_binding_get_source (binding);
  const char *fault = legio_source_model_get_fault (binding->model, part);
  const LegioFamily *family = legio_part_family (part);
  const gboolean changed = legio_source_is_changed (source, part);
  g_autoptr (LegioUnit) unit = legio_part_make_unit (source, part);
  g_autofree char *detail = legio_part_describe (source, part, unit);
  g_autofree char *title = legio_word_capitalize (legio_part_title (part));
  GtkWidget *row = binding->widget;

  if (fault == NULL && unit != NULL && legio_part_is (part, "troop"))
    fault = unit->fault;

  legio_label_sync (legio_find_part (row, "title"), title);
  legio_widget_set_class (legio_find_part (row, "title"), "title-3",
                          family == NULL || family->place == LEGIO_PLACE_PAGE_EACH);
  legio_label_show (legio_find_part (row, "detail"), detail);
  legio_label_show (legio_find_part (row, "fault"), fault);
  legio_label_show (legio_find_part (row, "mark"),
                    !changed                                            ? NULL
                    : legio_source_find_original (source, part) != NULL ? _ ("Changed")
                                                                        : _ ("New"));
  gtk_widget_set_visible (legio_find_part (row, "icon"), unit != NULL);
  if (unit != NULL)
    legio_image_set_arm (legio_find_part (row, "icon"), unit->arm);
  legio_widget_set_label (row, "%s", title);
  show_chips (binding, part);
}

static void
show_caption (LegioBinding *binding, const LegioPart *holder)
{
  g_autofree char *from = legio_field_get (holder, legio_part_form (holder)->fields, 0);
  /* Translators: heads what is added from this base value on. Keep it short. */
  g_autofree char *text = g_strdup_printf (_ ("from %s"), from);

  legio_label_sync (binding->widget, legio_part_is (holder, "band") ? text : _ ("Cost"));
}

static GtkWidget *
new_figure (LegioSourceModel *model, const LegioPart *part, LegioSlot slot)
{
  const LegioPart *holder = legio_source_model_find (model, slot.key);
  g_autofree char *which = legio_field_describe_index (holder, slot.field, slot.index);
  g_autofree char *value = legio_field_get (holder, slot.field, slot.index);
  g_autofree char *name = g_strjoin (", ", legio_part_title (part), _ (slot.field->label),
                                     holder != part ? legio_part_title (holder) : which, NULL);
  GtkWidget *figure = legio_build (LEGIO_UI ("editor/figure.ui"));
  GtkWidget *control = legio_control_new (model, slot, name);

  gtk_widget_set_visible (legio_find_part (figure, "caption"), holder != part);
  if (holder != part)
    legio_bind (legio_find_part (figure, "caption"), model, slot, show_caption);
  if (which == NULL && g_utf8_strlen (value, -1) > 6)
    g_object_set (control, "width-chars", 24, "xalign", 0.0, NULL);
  gtk_box_append (GTK_BOX (figure), control);
  return figure;
}

static void
select_part (LegioBinding *binding)
{
  if (legio_binding_may_edit (binding))
    legio_source_model_select (binding->model,
                               legio_source_model_find (binding->model, binding->slot.key));
}

GtkWidget *
legio_part_row_new (LegioSourceModel *model, const LegioPart *part)
{
  g_autoptr (GArray) slots = legio_part_list_figures (part);
  GtkWidget *row;

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  row = legio_build (LEGIO_UI ("editor/element-row.ui"));
  for (guint i = 0; i < slots->len; i++)
    gtk_box_append (legio_find_part (row, "figures"),
                    new_figure (model, part, g_array_index (slots, LegioSlot, i)));

  legio_binding_on_focus (legio_bind (row, model, (LegioSlot){ part->key }, show_row), "enter",
                          select_part);
  return row;
}

/* SPDX-License-Identifier: MIT */

#include "app/editor/card-row.h"

#include "app/base/resources.h"
#include "app/editor/figures.h"
#include "app/editor/inputs/input.h"
#include "app/widgets/actions.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "app/widgets/wrap-box.h"
#include "files/editing/card-edits.h"

#include <glib/gi18n.h>

struct _LegioCardRow {
  LegioEditorView parent_instance;

  GtkLabel *title;
  GtkMenuButton *add;
  GtkBox *single;        /* holds a lone figure, beside the title */
  LegioWrapBox *several; /* holds more, beneath it */
  GtkLabel *warning;

  GArray *slots; /* those that it has inputs for */
};

G_DEFINE_FINAL_TYPE (LegioCardRow, legio_card_row, LEGIO_TYPE_EDITOR_VIEW)

static gboolean
has_inputs_for (LegioCardRow *self, const GArray *slots)
{
  for (guint i = 0; slots->len == self->slots->len && i < slots->len; i++)
    if (!legio_slot_equal (g_array_index (slots, LegioSlot, i),
                           g_array_index (self->slots, LegioSlot, i)))
      return FALSE;
  return slots->len == self->slots->len;
}

static void
make_inputs (LegioCardRow *self, GArray *slots)
{
  g_array_unref (self->slots);
  self->slots = g_array_ref (slots);
  legio_container_clear (self->single);
  legio_container_clear (self->several);
  gtk_widget_set_visible (GTK_WIDGET (self->several), slots->len > 1);
  for (guint i = 0; i < slots->len; i++)
    {
      GtkWidget *input =
          legio_editor_view_new (LEGIO_TYPE_FIGURE_INPUT, legio_editor_view_get_model (self),
                                 g_array_index (slots, LegioSlot, i));

      if (slots->len > 1)
        legio_wrap_box_append (self->several, input);
      else
        gtk_box_append (self->single, input);
    }
}

/* `entry` may be NULL. `name` is what a screen reader calls the line. */
static void
show_figures (LegioCardRow *self, const LegioElement *entry, const char *name)
{
  g_autoptr (GArray) slots = entry != NULL ? legio_element_list_figures (entry)
                                           : g_array_new (FALSE, FALSE, sizeof (LegioSlot));

  if (!has_inputs_for (self, slots))
    make_inputs (self, slots);
  LEGIO_FOREACH_CHILD (input, slots->len > 1 ? (gpointer) self->several : (gpointer) self->single)
    legio_figure_input_describe_on_card (LEGIO_FIGURE_INPUT (input), name);
  legio_label_show (self->warning, entry != NULL ? legio_editor_model_get_warning (
                                                       legio_editor_view_get_model (self), entry)
                                                 : NULL);
}

static void
show_heading (LegioCardRow *self, const LegioElement *table, const LegioCardLine *line)
{
  const char *name = legio_element_title (table);
  const char *note = legio_element_get (table, "note");
  g_autofree char *purpose = g_strdup_printf (_ ("Add to “%s”"), name);
  /* Translators: what a screen reader calls the figures of a card in a table, such as "Hits". */
  g_autofree char *spoken = g_strdup_printf (_ ("Its %s"), name);

  gtk_label_set_label (self->title, name);
  legio_widget_set_tooltip (self->title, *note != '\0' ? note : NULL);
  legio_widget_explain (self->add, purpose);
  show_figures (self, legio_editor_model_find (legio_editor_view_get_model (self), line->only_row),
                spoken);
}

static void
show_entry (LegioCardRow *self, const LegioElement *entry, const LegioCardLine *line)
{
  const LegioElement *subject =
      legio_editor_model_get_selected (legio_editor_view_get_model (self));
  g_autofree char *label = legio_figure_card_describe_entry (subject, entry);
  g_autofree char *title = g_strdup_printf (legio_element_is (entry, "row") ? "%s"
                                            : line->as_foe                  ? _ ("%s: its foe adds")
                                                                            : _ ("%s: adds"),
                                            label);
  g_autofree char *name = g_strjoin (", ", legio_element_title (entry->parent), title, NULL);

  gtk_label_set_label (self->title, title);
  legio_widget_set_tooltip (self->title, NULL);
  show_figures (self, entry, name);
}

/* NULL between an edit and the card that follows it, if the edit removed the line. */
static const LegioCardLine *
find_line (LegioCardRow *self)
{
  const LegioFigureCard *card = legio_editor_model_get_card (legio_editor_view_get_model (self));
  const LegioElement *element = legio_editor_view_get_element (self);

  return card != NULL && element != NULL ? legio_figure_card_find_line (card, element) : NULL;
}

static void
legio_card_row_update (LegioEditorView *view, const LegioElement *element)
{
  LegioCardRow *self = LEGIO_CARD_ROW (view);
  const LegioCardLine *line = find_line (self);
  const gboolean is_heading = legio_element_is (element, "table");

  if (line == NULL)
    return;

  legio_widget_set_class (self, "section", is_heading);
  legio_widget_set_class (self->title, "heading", is_heading);
  gtk_widget_set_visible (GTK_WIDGET (self->add), is_heading);
  if (is_heading)
    show_heading (self, element, line);
  else
    show_entry (self, element, line);
}

gboolean
legio_card_row_focus_figure (LegioCardRow *self, guint key)
{
  legio_editor_view_update (self);
  if (self->slots->len == 0 || g_array_index (self->slots, LegioSlot, 0).key != key)
    return FALSE;
  return gtk_widget_grab_focus (gtk_widget_get_first_child (
      self->slots->len > 1 ? GTK_WIDGET (self->several) : GTK_WIDGET (self->single)));
}

static void
append_addition (GMenu *menu, const char *label, const LegioCardLine *line, LegioAddition addition)
{
  legio_menu_append_value (menu, label, "card.add-figure",
                           g_variant_new ("(uu)", line->table, addition));
}

static void
create_menu (GtkMenuButton *button, gpointer self)
{
  const LegioCardLine *line = find_line (self);
  g_autoptr (GMenu) menu = g_menu_new ();

  if (line != NULL)
    {
      append_addition (menu, _ ("A Figure of Its Own"), line, LEGIO_ADDITION_ROW);
      append_addition (menu, _ ("An Adjustment"), line, LEGIO_ADDITION_MODIFIER);
      if (line->as_foe)
        append_addition (menu, _ ("An Adjustment for Its Foes"), line, LEGIO_ADDITION_FOE_MODIFIER);
    }
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
legio_card_row_finalize (GObject *object)
{
  g_array_unref (LEGIO_CARD_ROW (object)->slots);
  G_OBJECT_CLASS (legio_card_row_parent_class)->finalize (object);
}

static void
legio_card_row_class_init (LegioCardRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_card_row_finalize;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_card_row_update;

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/card-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioCardRow, title);
  gtk_widget_class_bind_template_child (widget_class, LegioCardRow, add);
  gtk_widget_class_bind_template_child (widget_class, LegioCardRow, single);
  gtk_widget_class_bind_template_child (widget_class, LegioCardRow, several);
  gtk_widget_class_bind_template_child (widget_class, LegioCardRow, warning);
}

static void
legio_card_row_init (LegioCardRow *self)
{
  self->slots = g_array_new (FALSE, FALSE, sizeof (LegioSlot));
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add, create_menu, self, NULL);
}

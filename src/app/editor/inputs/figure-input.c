/* SPDX-License-Identifier: MIT */

/* The input for a figure: a value that is edited in its element's row as well as in the form. */

#include "app/base/resources.h"
#include "app/editor/figures.h"
#include "app/editor/inputs/input.h"
#include "app/widgets/setters.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>

/* A single value that is longer than the longest number is text, and gets a wide entry. */
#define NUMBER_CHARS 4
#define LONGEST_NUMBER 6
#define TEXT_CHARS 24

struct _LegioFigureInput {
  LegioInput parent_instance;

  GtkLabel *caption;
};

G_DEFINE_FINAL_TYPE (LegioFigureInput, legio_figure_input, LEGIO_TYPE_INPUT)

static void
legio_figure_input_setup (LegioEditorView *view, const LegioElement *element)
{
  const LegioSlot slot = legio_editor_view_get_slot (view);
  g_autofree char *value = legio_field_get (element, slot.field, slot.index);
  const gboolean is_text =
      g_utf8_strlen (value, -1) > LONGEST_NUMBER && legio_field_count (element, slot.field) == 1;

  LEGIO_EDITOR_VIEW_CLASS (legio_figure_input_parent_class)->setup (view, element);
  g_object_set (legio_input_get_control (view), "width-chars", is_text ? TEXT_CHARS : NUMBER_CHARS,
                "xalign", is_text ? 0.0 : 0.5, NULL);
}

static void
legio_figure_input_update (LegioEditorView *view, const LegioElement *element)
{
  LEGIO_EDITOR_VIEW_CLASS (legio_figure_input_parent_class)->update (view, element);
  legio_input_mark_change (view, element);
}

static char *
make_caption (const LegioElement *element)
{
  g_autofree char *from = legio_field_get (element, legio_element_form (element)->fields, 0);

  if (!legio_element_is (element, "band"))
    return g_strdup (_ ("Cost"));
  /* Translators: heads what is added from this base value on. Keep it short. */
  return g_strdup_printf (_ ("from %s"), from);
}

void
legio_figure_input_describe (LegioFigureInput *self, const LegioElement *row_element)
{
  const LegioSlot slot = legio_editor_view_get_slot (self);
  const LegioElement *element = legio_editor_view_get_element (self);
  const gboolean is_own = element == row_element;
  g_autofree char *caption = is_own ? NULL : make_caption (element);
  g_autofree char *which = is_own ? legio_field_describe_index (element, slot.field, slot.index)
                                  : g_strdup (legio_element_title (element));
  g_autofree char *label =
      g_strjoin (", ", legio_element_title (row_element), _ (slot.field->label), which, NULL);

  legio_label_show (self->caption, caption);
  legio_input_set_label (LEGIO_INPUT (self), label);
}

void
legio_figure_input_describe_on_card (LegioFigureInput *self, const char *name)
{
  const LegioSlot slot = legio_editor_view_get_slot (self);
  const LegioElement *element = legio_editor_view_get_element (self);
  g_autofree char *caption = legio_element_is (element, "band")
                                 ? make_caption (element)
                                 : legio_field_describe_index (element, slot.field, slot.index);
  g_autofree char *label = g_strjoin (", ", name, caption, NULL);

  legio_label_show (self->caption, caption);
  legio_input_set_label (LEGIO_INPUT (self), label);
}

static void
legio_figure_input_class_init (LegioFigureInputClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_figure_input_setup;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_figure_input_update;
  legio_input_class_set_template (LEGIO_INPUT_CLASS (klass),
                                  LEGIO_UI ("editor/inputs/figure-input.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFigureInput, caption);
}

static void
legio_figure_input_init (LegioFigureInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

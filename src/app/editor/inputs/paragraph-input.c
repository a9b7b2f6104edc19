/* SPDX-License-Identifier: MIT */

/* The input for text of several lines. */

#include "app/base/resources.h"
#include "app/editor/inputs/input.h"
#include "app/widgets/setters.h"

struct _LegioParagraphInput {
  LegioInput parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioParagraphInput, legio_paragraph_input, LEGIO_TYPE_INPUT)

static void
on_buffer_changed (LegioParagraphInput *self, GtkTextBuffer *buffer)
{
  g_autofree char *text = legio_text_buffer_dup_text (buffer);

  legio_input_type (self, text);
}

/* Selects the text, as an entry does. */
static gboolean
legio_paragraph_input_grab_focus (GtkWidget *widget)
{
  g_signal_emit_by_name (legio_input_get_control (widget), "select-all", TRUE);
  return GTK_WIDGET_CLASS (legio_paragraph_input_parent_class)->grab_focus (widget);
}

static void
legio_paragraph_input_update (LegioEditorView *view, const LegioElement *element)
{
  LEGIO_EDITOR_VIEW_CLASS (legio_paragraph_input_parent_class)->update (view, element);
  legio_input_mark_change (view, element);
}

static void
legio_paragraph_input_class_init (LegioParagraphInputClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = legio_paragraph_input_grab_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_paragraph_input_update;
  legio_input_class_set_template (LEGIO_INPUT_CLASS (klass),
                                  LEGIO_UI ("editor/inputs/paragraph-input.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_buffer_changed);
}

static void
legio_paragraph_input_init (LegioParagraphInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

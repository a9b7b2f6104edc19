/* SPDX-License-Identifier: MIT */

/* The input for a line of text, an id or a number. */

#include "app/base/resources.h"
#include "app/editor/inputs/input.h"

#define NUMBER_CHARS 4

struct _LegioEntryInput {
  LegioInput parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioEntryInput, legio_entry_input, LEGIO_TYPE_INPUT)

static void
legio_entry_input_setup (LegioEditorView *view, const LegioElement *element)
{
  const LegioFieldType type = legio_editor_view_get_slot (view).field->type;

  LEGIO_EDITOR_VIEW_CLASS (legio_entry_input_parent_class)->setup (view, element);
  if (type != LEGIO_FIELD_TEXT && type != LEGIO_FIELD_ID)
    g_object_set (legio_input_get_control (view), "width-chars", NUMBER_CHARS, "max-width-chars",
                  NUMBER_CHARS, "xalign", 0.5, NULL);
}

static void
legio_entry_input_update (LegioEditorView *view, const LegioElement *element)
{
  GtkWidget *entry = legio_input_get_control (view);

  LEGIO_EDITOR_VIEW_CLASS (legio_entry_input_parent_class)->update (view, element);
  legio_input_mark_change (view, element);

  /* Rosters refer to a saved file by its id, so that is locked unless it may be the fault. */
  if (legio_editor_view_get_slot (view).field->type == LEGIO_FIELD_ID && element->parent == NULL)
    gtk_widget_set_sensitive (entry,
                              !legio_editor_model_has_file (legio_editor_view_get_model (view)) ||
                                  legio_editor_view_get_definition (view)->faulty == element ||
                                  gtk_widget_get_focus_child (entry) != NULL);
}

static void
legio_entry_input_class_init (LegioEntryInputClass *klass)
{
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_entry_input_setup;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_entry_input_update;
  legio_input_class_set_template (LEGIO_INPUT_CLASS (klass),
                                  LEGIO_UI ("editor/inputs/entry-input.ui"));
}

static void
legio_entry_input_init (LegioEntryInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

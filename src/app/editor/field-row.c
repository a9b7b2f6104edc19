/* SPDX-License-Identifier: MIT */

#include "app/editor/field-row.h"

#include "app/base/resources.h"
#include "app/editor/field-line.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>

struct _LegioFieldRow {
  LegioEditorView parent_instance;

  GtkLabel *heading;
  GtkBox *lines;
  GtkLabel *hint;
};

G_DEFINE_FINAL_TYPE (LegioFieldRow, legio_field_row, LEGIO_TYPE_EDITOR_VIEW)

static void
legio_field_row_setup (LegioEditorView *view, const LegioElement *element)
{
  LegioFieldRow *self = LEGIO_FIELD_ROW (view);
  const LegioField *field = legio_editor_view_get_slot (self).field;
  const guint count = legio_field_count (element, field);

  if (count > 1)
    g_object_set (self->heading, "label", _ (field->label), "visible", TRUE, NULL);
  if (field->hint != NULL)
    g_object_set (self->hint, "label", _ (field->hint), "visible", TRUE, NULL);
  for (guint i = 0; i < count; i++)
    gtk_box_append (self->lines, legio_editor_view_new (LEGIO_TYPE_FIELD_LINE,
                                                        legio_editor_view_get_model (self),
                                                        (LegioSlot){ element->key, field, i }));
}

static gboolean
legio_field_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (
      gtk_widget_get_first_child (GTK_WIDGET (LEGIO_FIELD_ROW (widget)->lines)));
}

static void
legio_field_row_class_init (LegioFieldRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->grab_focus = legio_field_row_grab_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_field_row_setup;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/field-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFieldRow, heading);
  gtk_widget_class_bind_template_child (widget_class, LegioFieldRow, lines);
  gtk_widget_class_bind_template_child (widget_class, LegioFieldRow, hint);
}

static void
legio_field_row_init (LegioFieldRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* SPDX-License-Identifier: MIT */

#include "app/window/text-window.h"

#include "app/base/resources.h"

struct _LegioTextWindow {
  AdwWindow parent_instance;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (LegioTextWindow, legio_text_window, ADW_TYPE_WINDOW)

static void
legio_text_window_class_init (LegioTextWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("window/text-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioTextWindow, buffer);
}

static void
legio_text_window_init (LegioTextWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWindow *
legio_text_window_new (const char *title, const char *text)
{
  LegioTextWindow *self = g_object_new (LEGIO_TYPE_TEXT_WINDOW, "title", title, NULL);
  GtkTextIter start;

  gtk_text_buffer_set_text (self->buffer, text, -1);
  gtk_text_buffer_get_start_iter (self->buffer, &start);
  gtk_text_buffer_place_cursor (self->buffer, &start);
  return GTK_WINDOW (self);
}

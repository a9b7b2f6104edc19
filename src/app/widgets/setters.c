/* SPDX-License-Identifier: MIT */

#include "app/widgets/setters.h"

void
legio_widget_set_class (gpointer widget, const char *style_class, gboolean wanted)
{
  if (wanted == gtk_widget_has_css_class (widget, style_class))
    return;

  if (wanted)
    gtk_widget_add_css_class (widget, style_class);
  else
    gtk_widget_remove_css_class (widget, style_class);
}

void
legio_editable_sync (gpointer editable, const char *text)
{
  if (!g_str_equal (gtk_editable_get_text (editable), text))
    gtk_editable_set_text (editable, text);
}

void
legio_text_buffer_sync (GtkTextBuffer *buffer, const char *text)
{
  g_autofree char *shown = legio_text_buffer_dup_text (buffer);

  if (!g_str_equal (shown, text))
    gtk_text_buffer_set_text (buffer, text, -1);
}

void
legio_label_show (GtkLabel *label, const char *text)
{
  if (g_strcmp0 (gtk_label_get_label (label), text) != 0)
    gtk_label_set_text (label, text);
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

char *
legio_text_buffer_dup_text (GtkTextBuffer *buffer)
{
  char *text;

  g_object_get (buffer, "text", &text, NULL);
  return text;
}

/* SPDX-License-Identifier: MIT */

/* Setters that do nothing if the value is the same. GTK's own would move the cursor, clear the
 * selection or lay the window out again. */

#pragma once

#include <gtk/gtk.h>

void legio_widget_set_class (gpointer widget, const char *style_class, gboolean wanted);
void legio_editable_sync (gpointer editable, const char *text);
void legio_text_buffer_sync (GtkTextBuffer *buffer, const char *text);

/* Also hides the label while `text` is NULL or empty. */
void legio_label_show (GtkLabel *label, const char *text);

/* The buffer's whole text. */
char *legio_text_buffer_dup_text (GtkTextBuffer *buffer);

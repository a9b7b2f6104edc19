/* SPDX-License-Identifier: MIT */

/* Puts a list's text, and changes to it, in a text view. */

#pragma once

#include <gtk/gtk.h>

/* FALSE for a text that would take too long to lay out. */
gboolean legio_text_view_can_show (const char *text);

/* `old` is what the buffer holds. Replaces only the lines that differ, as one step of undo, so that
 * the view stays where it is. */
void legio_text_buffer_replace_lines (GtkTextBuffer *buffer, const char *old, const char *text);

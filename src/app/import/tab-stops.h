/* SPDX-License-Identifier: MIT */

/* Lines up the columns of tab-separated text in a monospaced text view. */

#pragma once

#include <gtk/gtk.h>

/* Sets the view's tab stops to suit `text`. Lines are then not wrapped, unless it has no tabs. */
void legio_text_view_align_columns (GtkTextView *view, const char *text);

/* SPDX-License-Identifier: MIT */

/* Sends text that was pasted or dropped on a widget to the import window, through the action
 * "win.import-text". */

#pragma once

#include <gtk/gtk.h>

void legio_import_pasted_text (GtkWidget *widget, const char *text);

/* For a search field's `changed`: several lines pasted into it are a list to import, not a search.
 * Returns whether they were. */
gboolean legio_import_if_pasted (GtkEditable *search);

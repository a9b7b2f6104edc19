/* SPDX-License-Identifier: MIT */

/* A list that was pasted, dropped or opened as text, beside what Legio makes of it. The player
 * mends any line there before it becomes a roster. */

#pragma once

#include "app/window/window.h"

#define LEGIO_TYPE_IMPORT_WINDOW (legio_import_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioImportWindow, legio_import_window, LEGIO, IMPORT_WINDOW, AdwWindow)

/* `is_table` says that the bytes are a CSV or TSV file's. */
void legio_import_window_present (LegioWindow *parent, GBytes *bytes, gboolean is_table);
void legio_import_window_present_text (LegioWindow *parent, const char *text);

/* For a search field's `changed`: several lines pasted into it are a list, not a search. Returns
 * whether they were. */
gboolean legio_import_if_pasted (GtkEditable *search);

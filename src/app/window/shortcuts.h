/* SPDX-License-Identifier: MIT */

/* The keyboard shortcuts: one table, which both binds the window's keys and lists them all. */

#pragma once

#include <gtk/gtk.h>

void legio_set_accelerators (GtkApplication *application);
GtkWindow *legio_shortcuts_window_new (void);

/* SPDX-License-Identifier: MIT */

/* The file chooser for Save As and Export, which adds the extension if the player types none. */

#pragma once

#include <gtk/gtk.h>

/* `path` is NULL if the player cancelled, or chose a place that Legio cannot write to. */
typedef void (*LegioSavePathFunc) (GtkWidget *widget, const char *path, gpointer data);

/* `extension` has its dot, as in ".pdf" or ".roster.xml". The player is asked before a file of the
 * resulting name is replaced. The caller may set the chooser up further. */
GtkFileChooser *legio_choose_save_path (GtkWidget *widget, const char *title, const char *extension,
                                        LegioSavePathFunc chosen, gpointer data);

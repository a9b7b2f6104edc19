/* SPDX-License-Identifier: MIT */

/* Error, question and file dialogs. Each is modal for the window that holds `widget`. */

#pragma once

#include <adwaita.h>

void legio_present_over (GtkWidget *widget, GtkWindow *dialog);

void legio_show_message (GtkWidget *widget, const char *heading, const char *message);
void legio_show_error (GtkWidget *widget, const char *heading, const GError *error);

/* `warnings` is of GError. Shows nothing if it is empty. */
void legio_show_warnings (GtkWidget *widget, const char *heading, const GPtrArray *warnings);

/* Builds a resource whose one object is a window with the id "dialog". This is for the types that
 * cannot be subclassed, or need nothing more than their own properties. */
gpointer legio_dialog_new_from_resource (const char *resource);

/* Shows an AdwMessageDialog built in that way. The caller connects to its `response`. */
AdwMessageDialog *legio_ask (GtkWidget *widget, const char *resource, const char *body_format, ...)
    G_GNUC_PRINTF (3, 4);

/* `files` has a GFile for each that was chosen, or is NULL if the player cancelled. */
typedef void (*LegioChosenFunc) (GtkWidget *widget, GListModel *files, gpointer data);

/* It starts in the folder where the player last chose a file, or else in that of My Armies. The
 * caller may set it up further. It appears once the main loop runs again, and frees itself. */
GtkFileChooser *legio_choose_files (GtkWidget *widget, GtkFileChooserAction action,
                                    const char *title, LegioChosenFunc chosen, gpointer data);

/* Makes such a chooser start in another folder. GTK's own setter fails if it is called twice. */
void legio_chooser_start_in (GtkFileChooser *chooser, const char *folder);

/* Makes it start in Documents rather than in My Armies, for a copy that is meant to leave. */
void legio_chooser_avoid_armies (GtkFileChooser *chooser);

/* Legio reads and writes by path. Returns NULL, and shows an error, for a file that has none. */
char *legio_require_path (GtkWidget *widget, GFile *file);

/* The same for the first of a chooser's `files`. It is NULL too if the player cancelled. */
char *legio_require_chosen_path (GtkWidget *widget, GListModel *files);

/* For the description of an AdwStatusPage, which is always markup. */
char *legio_error_to_markup (const GError *error);

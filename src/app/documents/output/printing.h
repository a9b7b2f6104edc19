/* SPDX-License-Identifier: MIT */

/* Printing: sends a recording's pages to the printer, through the system's print dialog. */

#pragma once

#include "app/documents/output/recording.h"

#include <gtk/gtk.h>

/* `name` is for the job, and for the file if the player prints to one. A failure is shown in a
 * dialog over `parent`. */
void legio_print (GtkWindow *parent, LegioRecording *recording, LegioPaper paper, const char *name);

/* SPDX-License-Identifier: MIT */

/* From a recording to the system's print dialog, and on to the printer. */

#pragma once

#include "app/documents/output/recording.h"

#include <gtk/gtk.h>

/* `name` is for the job, and for the file if the player prints to one. It tells the player if
 * printing fails. */
void legio_print (GtkWindow *parent, LegioRecording *recording, LegioPaper paper, const char *name);

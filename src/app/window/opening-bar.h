/* SPDX-License-Identifier: MIT */

/* Reads the files that a window opens, in the order that they were asked for. A small one is read
 * at once. A large one is read in a job, while the bar shows its name, progress and Stop.
 *
 * It emits `opened` with a borrowed LegioOpenedFile for each file that was not stopped. */

#pragma once

#include "files/catalog/catalog.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_OPENING_BAR (legio_opening_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioOpeningBar, legio_opening_bar, LEGIO, OPENING_BAR, GtkBox)

void legio_opening_bar_open (LegioOpeningBar *self, const char *path, LegioCatalog *catalog);
gboolean legio_opening_bar_is_busy (LegioOpeningBar *self);

/* Unlike the Stop button, also drops the files that are waiting. */
void legio_opening_bar_stop_all (LegioOpeningBar *self);

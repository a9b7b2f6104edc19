/* SPDX-License-Identifier: MIT */

/* A list that was pasted, dropped or opened as text, beside what Legio makes of it. The player
 * mends any line there, or settles a doubt with a button, before it becomes a roster.
 *
 * It emits `imported` with the new LegioOpenDocument, and then closes. */

#pragma once

#include "app/documents/opening.h"

#include <adwaita.h>

#define LEGIO_TYPE_IMPORT_WINDOW (legio_import_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioImportWindow, legio_import_window, LEGIO, IMPORT_WINDOW, AdwWindow)

/* Takes `file`. */
LegioImportWindow *legio_import_window_new (LegioWorkspace *workspace, LegioListFile *file);

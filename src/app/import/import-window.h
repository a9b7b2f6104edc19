/* SPDX-License-Identifier: MIT */

/* A list that was pasted, dropped or opened as text, beside what Legio makes of it. The player
 * mends any line there before it becomes a roster.
 *
 * It emits `imported` with the new LegioOpenDocument, and then closes. */

#pragma once

#include "app/documents/workspace.h"

#include <adwaita.h>

#define LEGIO_TYPE_IMPORT_WINDOW (legio_import_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioImportWindow, legio_import_window, LEGIO, IMPORT_WINDOW, AdwWindow)

/* `is_table` says that the bytes are a CSV or TSV file's. */
LegioImportWindow *legio_import_window_new (LegioWorkspace *workspace, GBytes *bytes,
                                            gboolean is_table);

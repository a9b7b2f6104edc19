/* SPDX-License-Identifier: MIT */

/* One export, from the chosen path to the written files. Unlike other slow work it belongs to no
 * page: it keeps the app running and finishes even if its tab or window is closed. The window
 * appears only while the export is slow, or to report a failure when no other window is left.
 *
 * Every file is drawn in memory before the first is written, so stopping leaves nothing on disk. */

#pragma once

#include "files/document/writing.h"

#include <adwaita.h>

#define LEGIO_TYPE_EXPORT_WINDOW (legio_export_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioExportWindow, legio_export_window, LEGIO, EXPORT_WINDOW, AdwWindow)

/* `document` is read before this returns. `parent` may be NULL, but `options.layout` may not. */
void legio_export_start (GtkWindow *parent, const LegioDocument *document,
                         const LegioFormat *format, LegioWriteOptions options, const char *path);

/* SPDX-License-Identifier: MIT */

/* The window that backs up or restores, and then says what became of the files. Closing it stops
 * the work. Also the actions `win.backup` and `win.restore`, which ask for the zip. */

#pragma once

#include "app/window/window.h"

#define LEGIO_TYPE_BACKUP_WINDOW (legio_backup_window_get_type ())
G_DECLARE_FINAL_TYPE (LegioBackupWindow, legio_backup_window, LEGIO, BACKUP_WINDOW, AdwWindow)

void legio_backup_actions_add (LegioWindow *window);

void legio_backup_window_restore (LegioWindow *window, const char *zip_path);

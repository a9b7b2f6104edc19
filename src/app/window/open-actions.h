/* SPDX-License-Identifier: MIT */

/* The window's actions that open a file or import text, whether from the file chooser, the command
 * line, the recent list, the clipboard or a drop. */

#pragma once

#include "app/window/window.h"

void legio_open_actions_add (LegioWindow *window);

/* Shows the file's tab if it is open already, and an error if it cannot be read. A large file opens
 * later: see work-bar.h. */
void legio_open_file (LegioWindow *window, GFile *file);

/* SPDX-License-Identifier: MIT */

/* Opening files, whether from the chooser, the command line, the recent list or a drop. */

#pragma once

#include "app/window/window.h"

/* Shows the file's tab if it is open already, and tells the player if it cannot be read. */
void legio_open_file (LegioWindow *window, GFile *file);

void legio_open_with_chooser (LegioWindow *window);

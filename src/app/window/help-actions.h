/* SPDX-License-Identifier: MIT */

/* The keyboard shortcuts, the window that lists them, and the About window. */

#pragma once

#include "app/window/window.h"

void legio_help_actions_add (LegioWindow *window);

void legio_show_about (LegioWindow *window);

void legio_set_accelerators (GtkApplication *application);

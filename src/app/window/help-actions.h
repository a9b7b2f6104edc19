/* SPDX-License-Identifier: MIT */

/* The window's actions that show the manual and the shortcuts, and the About window. */

#pragma once

#include "app/window/window.h"

void legio_help_actions_add (LegioWindow *window);

void legio_show_about (LegioWindow *window);

/* SPDX-License-Identifier: MIT */

/* The "win." actions and their keys. */

#pragma once

#include "app/window/window.h"

void legio_window_actions_add (LegioWindow *window);

/* Enables those that apply to the page being shown. */
void legio_window_actions_update (LegioWindow *window);

void legio_window_actions_set_accels (GtkApplication *application);

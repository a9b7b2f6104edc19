/* SPDX-License-Identifier: MIT */

/* Those of the window's actions that start something in a new tab. */

#pragma once

#include "app/window/window.h"

void legio_new_actions_add (LegioWindow *window);

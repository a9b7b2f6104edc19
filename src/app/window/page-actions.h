/* SPDX-License-Identifier: MIT */

/* The window's actions on the page being shown: Save, Undo, Print, Export and the like. */

#pragma once

#include "app/window/window.h"

void legio_page_actions_add (LegioWindow *window);

/* SPDX-License-Identifier: MIT */

/* The window's actions for sharing: `share` for the current page, `share-file` for the file with a
 * URI, and `compare-carried`, which shows how what the page carries differs from the player's. */

#pragma once

#include "app/window/window.h"

void legio_share_actions_add (LegioWindow *window);

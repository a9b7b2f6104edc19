/* SPDX-License-Identifier: MIT */

/* Opens the drafts that a crash has left, and reports any that cannot be read. */

#pragma once

#include "app/window/window.h"

/* Large ones open later, and stay for the next start if the player stops that. */
void legio_recover_drafts (LegioWindow *window);

/* SPDX-License-Identifier: MIT */

/* The side bar of troops to add: the list's with their upgrades, its allies', then every type. Its
 * search also takes shorthand. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_PALETTE (legio_palette_get_type ())
G_DECLARE_FINAL_TYPE (LegioPalette, legio_palette, LEGIO, PALETTE, LegioRosterPane)

void legio_palette_focus_search (LegioPalette *self);

/* SPDX-License-Identifier: MIT */

/* Our units down the side and theirs along the top, with a number and a colour for each pair. */

#pragma once

#include "core/odds/matchup.h"

#include <gtk/gtk.h>

/* Each cell is a button whose action is "matchup.open", with our unit's index and theirs. */
void legio_heat_map_fill (GtkGrid *grid, const LegioMatchup *matchup, LegioStance stance);

/* Marks the cell whose duel is open, and no other. */
void legio_heat_map_mark (GtkGrid *grid, guint ours, guint theirs);

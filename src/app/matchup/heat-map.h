/* SPDX-License-Identifier: MIT */

/* A match-up's heat map: a row for each of our units and a column for each of theirs, with a number
 * and a colour for each pair. */

#pragma once

#include "core/odds/matchup.h"

#include <gtk/gtk.h>

/* Each cell is a button whose action is "matchup.open", with our unit's index and theirs. */
void legio_heat_map_fill (GtkGrid *grid, const LegioMatchup *matchup, LegioMatchupStance stance);

/* Marks the cell whose duel is open, and no other. */
void legio_heat_map_mark (GtkGrid *grid, guint ours, guint theirs);

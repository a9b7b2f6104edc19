/* SPDX-License-Identifier: MIT */

/* The dice that two armies roll before a battle: their chances, and a button that rolls them. */

#pragma once

#include "core/odds/matchup.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_ROLLS_VIEW (legio_rolls_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioRollsView, legio_rolls_view, LEGIO, ROLLS_VIEW, GtkBox)

/* It hides itself if no unit of either army rolls. */
void legio_rolls_view_show (LegioRollsView *self, const LegioMatchup *matchup);

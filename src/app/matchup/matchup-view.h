/* SPDX-License-Identifier: MIT */

/* The results of a match-up: the heat map with its legend, the rolls before battle, each unit's
 * best and worst opponents, and the duel of the chosen cell. Its `stance` property is a
 * LegioMatchupStance. */

#pragma once

#include "core/odds/matchup.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_MATCHUP_VIEW (legio_matchup_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioMatchupView, legio_matchup_view, LEGIO, MATCHUP_VIEW, GtkBox)

void legio_matchup_view_show (LegioMatchupView *self, const LegioMatchup *matchup);

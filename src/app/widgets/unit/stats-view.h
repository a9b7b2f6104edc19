/* SPDX-License-Identifier: MIT */

/* A unit's stat line, and on request all its other numbers. Each has its working as a tooltip. */

#pragma once

#include "core/rules/working.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_STATS_VIEW (legio_stats_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioStatsView, legio_stats_view, LEGIO, STATS_VIEW, GtkBox)

void legio_stats_view_show (LegioStatsView *self, const LegioUnitState *state);

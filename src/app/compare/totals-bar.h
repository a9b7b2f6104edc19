/* SPDX-License-Identifier: MIT */

/* The totals of two rosters side by side, with the change in points between them. */

#pragma once

#include "core/difference/roster-comparison.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_TOTALS_BAR (legio_totals_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioTotalsBar, legio_totals_bar, LEGIO, TOTALS_BAR, GtkBox)

/* NULL hides it. */
void legio_totals_bar_show (LegioTotalsBar *self, const LegioRosterComparison *comparison);

/* SPDX-License-Identifier: MIT */

/* Shows what Fit would change, and applies that as one undo step. Fit runs as a LegioJob, only
 * while the bar is visible. It starts out visible for a standard army that is over or under its
 * limit. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_FIT_BAR (legio_fit_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioFitBar, legio_fit_bar, LEGIO, FIT_BAR, LegioRosterPane)

/* SPDX-License-Identifier: MIT */

/* Shows what Fit would change, and applies it as one step. It works only while it is visible. */

#pragma once

#include "app/roster/roster-model.h"

#define LEGIO_TYPE_FIT_BAR (legio_fit_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioFitBar, legio_fit_bar, LEGIO, FIT_BAR, GtkBox)

/* It starts out visible for a standard army that is over or under its limit. */
void legio_fit_bar_set_model (LegioFitBar *self, LegioRosterModel *model);

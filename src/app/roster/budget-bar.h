/* SPDX-License-Identifier: MIT */

/* The roster's points against its limit. The limit and the tolerance are edited here. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_BUDGET_BAR (legio_budget_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioBudgetBar, legio_budget_bar, LEGIO, BUDGET_BAR, LegioRosterPane)

/* SPDX-License-Identifier: MIT */

/* Whether the roster is legal, and its problems. A click on one selects its row. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_VERDICT_BAR (legio_verdict_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioVerdictBar, legio_verdict_bar, LEGIO, VERDICT_BAR, LegioRosterPane)

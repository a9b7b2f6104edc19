/* SPDX-License-Identifier: MIT */

/* The roster's name, and a popover for its rule set, list and notes. */

#pragma once

#include "app/roster/roster-pane.h"

#define LEGIO_TYPE_ROSTER_DETAILS (legio_roster_details_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterDetails, legio_roster_details, LEGIO, ROSTER_DETAILS,
                      LegioRosterPane)

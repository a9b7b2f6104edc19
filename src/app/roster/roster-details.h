/* SPDX-License-Identifier: MIT */

/* The roster's own name, and behind a button its rule set, list and notes. */

#pragma once

#include "app/roster/roster-model.h"

#define LEGIO_TYPE_ROSTER_DETAILS (legio_roster_details_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterDetails, legio_roster_details, LEGIO, ROSTER_DETAILS, GtkBox)

void legio_roster_details_set_model (LegioRosterDetails *self, LegioRosterModel *model);

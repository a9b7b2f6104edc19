/* SPDX-License-Identifier: MIT */

/* A button for choosing a roster: one that is open, a standard army, or a file. It emits `picked`
 * with the LegioRoster, which is borrowed, or with NULL for none. */

#pragma once

#include "core/army/roster.h"

#include <adwaita.h>

#define LEGIO_TYPE_ROSTER_PICKER (legio_roster_picker_get_type ())
G_DECLARE_FINAL_TYPE (LegioRosterPicker, legio_roster_picker, LEGIO, ROSTER_PICKER, AdwBin)

/* Offers rosters of `rules`. The button shows `chosen`'s name, or `placeholder` if that is NULL. */
void legio_roster_picker_show (LegioRosterPicker *self, const LegioRules *rules,
                               const LegioRoster *chosen, const char *placeholder);

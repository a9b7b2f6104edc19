/* SPDX-License-Identifier: MIT */

/* Runs the steps of My Armies one at a time, as a job, and keeps them for undo. It shows the
 * progress of a slow one, and says what each has done.
 *
 * It emits `changed` after each step that it has run or undone. */

#pragma once

#include "app/start/armies/army-step.h"

#include <adwaita.h>

#define LEGIO_TYPE_ARMIES_HISTORY (legio_armies_history_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmiesHistory, legio_armies_history, LEGIO, ARMIES_HISTORY, AdwBin)

LegioArmiesHistory *legio_armies_history_new (LegioWorkspace *workspace);

/* Takes `step`. */
void legio_armies_history_run (LegioArmiesHistory *self, LegioArmyStep *step);

gboolean legio_armies_history_can_undo (LegioArmiesHistory *self);
void legio_armies_history_undo (LegioArmiesHistory *self);

/* SPDX-License-Identifier: MIT */

/* Shows a playtest's results: the verdict, and beneath it a breakdown or the list of battles.
 *
 * It emits `recorded` with the LegioGame of a battle that the player has asked to watch. Its
 * actions are `playtest.view` and `playtest.watch`. */

#pragma once

#include "core/playtest/playtest.h"

#include <adwaita.h>

#define LEGIO_TYPE_PLAYTEST_REPORT (legio_playtest_report_get_type ())
G_DECLARE_FINAL_TYPE (LegioPlaytestReport, legio_playtest_report, LEGIO, PLAYTEST_REPORT, GtkBox)

/* `playtest` is NULL until a battle has been played. `done` is whether all that were planned have.
 */
void legio_playtest_report_show (LegioPlaytestReport *self, const LegioPlaytest *playtest,
                                 gboolean done);

/* SPDX-License-Identifier: MIT */

/* The turn and its six phases, and the buttons that answer what the game is asking. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_PHASE_BAR (legio_phase_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioPhaseBar, legio_phase_bar, LEGIO, PHASE_BAR, LegioGamePane)

/* Does what the first button does, or the second, if it is shown. */
void legio_phase_bar_answer (LegioPhaseBar *self, gboolean first);

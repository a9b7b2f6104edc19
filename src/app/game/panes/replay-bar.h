/* SPDX-License-Identifier: MIT */

/* Replays a finished game a phase at a time, by itself or by hand. It is hidden until then. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_REPLAY_BAR (legio_replay_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioReplayBar, legio_replay_bar, LEGIO, REPLAY_BAR, LegioGamePane)

/* At the game's end it plays from the start. It does nothing until the game is over. */
void legio_replay_bar_play_or_pause (LegioReplayBar *self);

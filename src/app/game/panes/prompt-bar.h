/* SPDX-License-Identifier: MIT */

/* Under the map: what is pointed at, and what a click would do or why it would not. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_PROMPT_BAR (legio_prompt_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioPromptBar, legio_prompt_bar, LEGIO, PROMPT_BAR, LegioGamePane)

/* SPDX-License-Identifier: MIT */

/* Under the map: what is pointed at, and what a click would do or why it would not. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_HINT_BAR (legio_hint_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioHintBar, legio_hint_bar, LEGIO, HINT_BAR, LegioGamePane)

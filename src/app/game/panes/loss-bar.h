/* SPDX-License-Identifier: MIT */

/* How near an army is to breaking. The boolean `north` says which, and is set first. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_LOSS_BAR (legio_loss_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioLossBar, legio_loss_bar, LEGIO, LOSS_BAR, LegioGamePane)

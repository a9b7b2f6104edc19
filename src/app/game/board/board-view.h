/* SPDX-License-Identifier: MIT */

/* A game's map, which takes the mouse and the keyboard. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_BOARD_VIEW (legio_board_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioBoardView, legio_board_view, LEGIO, BOARD_VIEW, LegioGamePane)

/* SPDX-License-Identifier: MIT */

/* A form for the figures of a game at a real table that are no unit’s: the time, the score and the
 * end. It is the child of a popover, which it closes. */

#pragma once

#include "app/tabletop/tabletop-view.h"

#define LEGIO_TYPE_GAME_CORRECTIONS (legio_game_corrections_get_type ())
G_DECLARE_FINAL_TYPE (LegioGameCorrections, legio_game_corrections, LEGIO, GAME_CORRECTIONS,
                      LegioTabletopView)

/* SPDX-License-Identifier: MIT */

/* The unit that is chosen or pointed at, and the working of the attack or shot being shown. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_UNIT_PANE (legio_unit_pane_get_type ())
G_DECLARE_FINAL_TYPE (LegioUnitPane, legio_unit_pane, LEGIO, UNIT_PANE, LegioGamePane)

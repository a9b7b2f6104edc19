/* SPDX-License-Identifier: MIT */

/* The orders that the map has no gesture for: skirmish order, the General, and standing orders. */

#pragma once

#include "app/game/game-pane.h"

#define LEGIO_TYPE_ORDERS_PANE (legio_orders_pane_get_type ())
G_DECLARE_FINAL_TYPE (LegioOrdersPane, legio_orders_pane, LEGIO, ORDERS_PANE, LegioGamePane)

/* SPDX-License-Identifier: MIT */

/* The one unit that is picked: its stats, and what it can do on its own. It hides unless there is
 * just one. */

#pragma once

#include "app/tabletop/tabletop-view.h"

#define LEGIO_TYPE_UNIT_VIEW (legio_unit_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioUnitView, legio_unit_view, LEGIO, UNIT_VIEW, LegioTabletopView)

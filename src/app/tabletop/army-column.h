/* SPDX-License-Identifier: MIT */

/* One army at a real table: its losses, over a card for each of its units. */

#pragma once

#include "app/tabletop/tabletop-view.h"

#define LEGIO_TYPE_ARMY_COLUMN (legio_army_column_get_type ())
G_DECLARE_FINAL_TYPE (LegioArmyColumn, legio_army_column, LEGIO, ARMY_COLUMN, LegioTabletopView)

void legio_army_column_show (LegioArmyColumn *self, LegioTabletopModel *model, LegioSide side);

/* SPDX-License-Identifier: MIT */

/* The fight that the picked units make: each side’s units in a column, over the dice. */

#pragma once

#include "app/tabletop/tabletop-view.h"

#define LEGIO_TYPE_FIGHT_VIEW (legio_fight_view_get_type ())
G_DECLARE_FINAL_TYPE (LegioFightView, legio_fight_view, LEGIO, FIGHT_VIEW, LegioTabletopView)

void legio_fight_view_show (LegioFightView *self, LegioTabletopModel *model);
void legio_fight_view_focus_dice (LegioFightView *self);
void legio_fight_view_type_digit (LegioFightView *self, char digit);

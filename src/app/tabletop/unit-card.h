/* SPDX-License-Identifier: MIT */

/* One unit at a real table: its number, name and state, and a box to tick for each hit. Pressing it
 * picks it. */

#pragma once

#include "app/tabletop/tabletop-view.h"

#define LEGIO_TYPE_UNIT_CARD (legio_unit_card_get_type ())
G_DECLARE_FINAL_TYPE (LegioUnitCard, legio_unit_card, LEGIO, UNIT_CARD, LegioTabletopView)

void legio_unit_card_show (LegioUnitCard *self, LegioTabletopModel *model, int body);

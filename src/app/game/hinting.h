/* SPDX-License-Identifier: MIT */

/* Asking the computer what it would do, and doing that. The selection holds the answer. */

#pragma once

#include "app/game/selection.h"

/* For the chosen unit. With none or several, it first chooses the one that the computer would
 * begin with. It does nothing unless the player is asked for orders. */
void legio_hinting_ask (LegioSelection *selection);

/* Gives the hint's order, if there is one. */
void legio_hinting_take (LegioSelection *selection);

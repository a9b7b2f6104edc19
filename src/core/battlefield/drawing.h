/* SPDX-License-Identifier: MIT */

/* Drawing and erasing terrain cell by cell. `cells` is of LegioCell: one click, or a whole stroke.
 * Each edit gives a new battle, or fails with the reason, as it does if nothing would change. Any
 * piece that it touches counts as placed by hand, and counters are moved off ground that becomes
 * impassable. */

#pragma once

#include "core/battlefield/battle.h"

/* An area replaces other areas, leaves roads and streams, and joins any of its kind that it
 * touches. A road or stream runs through the cells in order, by straight lines over any gaps. It
 * cuts through areas, and carries on a piece of its kind whose end it starts at or beside. */
LegioBattle *legio_battle_draw (const LegioBattle *battle, const LegioTerrainKind *kind,
                                const GArray *cells, GError **error);

/* Makes the cells open ground. A piece that is cut in two becomes two. */
LegioBattle *legio_battle_erase (const LegioBattle *battle, const GArray *cells, GError **error);

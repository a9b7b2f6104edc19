/* SPDX-License-Identifier: MIT */

/* Deployment: armies on the table. The rules have no deployment, so this is only a convenience:
 * each unit is a counter in a cell of its own, never on ground that it cannot enter. */

#pragma once

#include "core/battlefield/battle.h"

extern const LegioNeed legio_deployment_needs[LEGIO_MAX_NEEDS];

/* Gives a copy with the roster lined up in the side's zone, in place of any army that was there.
 * Where a counter was placed by hand, the unit most like its own takes its place. A NULL roster
 * leaves the side empty. Fails if the units do not fit. */
LegioBattle *legio_battle_deploy (const LegioBattle *battle, LegioSide side,
                                  const LegioRoster *roster, GError **error);

/* Gives a copy with all of a side's counters lined up, even those that were placed by hand. */
LegioBattle *legio_battle_line_up_afresh (const LegioBattle *battle, LegioSide side,
                                          GError **error);

/* Whether a counter may stand in the cell, with the reason if not. */
gboolean legio_battle_check_counter (const LegioBattle *battle, LegioSide side, guint unit,
                                     LegioCell cell, GError **error);

/* The rest change the battle that they are given. */

/* Gives the side its roster, with a counter for each unit just off the table. Fails if there are
 * more than the table has cells. */
gboolean legio_battle_set_roster (LegioBattle *battle, LegioSide side, const LegioRoster *roster,
                                  GError **error);

/* Takes a side's counters off the table. */
void legio_battle_lift_counters (LegioBattle *battle, LegioSide side, gboolean by_hand_too);

/* For a file that does not say: a counter was placed by hand if lining up puts it elsewhere. */
void legio_battle_infer_by_hand (LegioBattle *battle);

/* Lines up those of a side's counters that are off the table. */
gboolean legio_battle_line_up (LegioBattle *battle, LegioSide side, GError **error);

/* Moves each counter whose ground has become impassable to the nearest cell that is not. One that
 * stands on the same ground as in `before` stays. */
gboolean legio_battle_relocate_counters (LegioBattle *battle, const LegioBattle *before,
                                         GError **error);

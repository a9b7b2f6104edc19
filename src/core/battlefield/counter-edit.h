/* SPDX-License-Identifier: MIT */

/* Moving and turning several counters together. Each edit gives a new battle in which they count as
 * placed by hand, or fails with the reason and moves none. */

#pragma once

#include "core/battlefield/battle.h"

typedef struct {
  LegioSide side;
  guint unit; /* its index among the side's counters */
} LegioCounterId;

/* In all three, `chosen` is of LegioCounterId, and may mix the sides. */

/* Moves each by the offset from `from` to `to`. */
LegioBattle *legio_battle_move_counters (const LegioBattle *battle, const GArray *chosen,
                                         LegioCell from, LegioCell to, GError **error);

/* Turns each where it stands, by so many facings clockwise; fewer than 0 go the other way. */
LegioBattle *legio_battle_turn_counters (const LegioBattle *battle, const GArray *chosen,
                                         int facings, GError **error);

/* Swings them as one body about the counter nearest their middle, by so many quarters of a circle
 * clockwise on squares, and sixths on hexes. */
LegioBattle *legio_battle_wheel_counters (const LegioBattle *battle, const GArray *chosen,
                                          int steps, GError **error);

/* Of LegioCounterId: those in the rectangle that has these opposite corners. */
GArray *legio_battle_list_counters_within (const LegioBattle *battle, LegioCell corner,
                                           LegioCell opposite);

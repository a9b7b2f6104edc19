/* SPDX-License-Identifier: MIT */

/* How far each cell is from the nearest of some goals, by the shortest way that a body can take.
 * It goes round ground that the body cannot enter, and takes no account of units or of turning. */

#pragma once

#include "core/game/gait.h"

#define LEGIO_NO_WAY (G_MAXINT / 4)

/* `distances` has an int for each cell, in LegioPoints of a cell. Set it to 0 for each goal and to
 * LEGIO_NO_WAY for the rest, which this fills in. */
void legio_distance_field_spread (const LegioGait *gait, int *distances);

/* The fewest points that a body must turn, to face along a shortest way. */
int legio_distance_field_points (const LegioBoard *board, const int *distances, int cell,
                                 int facing);

/* With LEGIO_NO_WAY in every cell. */
int *legio_distance_field_new (const LegioBoard *board);

/* To the enemies that the body could attack or, if there are none, to any. `known` keeps each field
 * for other bodies that can enter the same ground, and frees it. */
const int *legio_distance_field_to_enemy (GHashTable *known, const LegioGait *gait);

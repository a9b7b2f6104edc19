/* SPDX-License-Identifier: MIT */

/* How far each cell is from the nearest of some goals, by the shortest way that a body can take.
 * It goes round ground that the body cannot enter, and takes no account of units or of turning. */

#pragma once

#include "core/game/gait.h"

#define LEGIO_NO_WAY (G_MAXINT / 4)

/* `distances` has an int for each cell, in LegioPoints of a cell. Set it to 0 for each goal and to
 * LEGIO_NO_WAY for the rest, which this fills in. `slowness` is by surface: the percentage of its
 * length that a step from there counts for. NULL is 100 for them all. */
void legio_distance_field_spread (const LegioGait *gait, const int *slowness, int *distances);

/* The same for the enemies that the body could attack or, if there are none, for any. Each counts
 * as further off by its handicap, which is by body, and may be NULL. */
void legio_distance_field_aim (const LegioGait *gait, const int *slowness, const int *handicaps,
                               int *distances);

/* A bit for each direction in which a shortest way sets off. */
guint legio_distance_field_ways (const LegioSetup *setup, const int *slowness, const int *distances,
                                 int cell);

/* The fewest points that a body must turn, to face one of those. */
int legio_ways_count_points (const LegioBoard *board, guint ways, int facing);

/* With LEGIO_NO_WAY in every cell. */
int *legio_distance_field_new (const LegioBoard *board);

/* SPDX-License-Identifier: MIT */

/* Where a body could go, found quickly. The computer player asks this hundreds of times a battle,
 * so it turns only when a step calls for it, and keeps just the cheapest ways to each cell: over
 * good ground, over bad, and backward. Each is legal, but it misses a few of those that reach.h
 * finds. */

#pragma once

#include "core/game/players/computer/outlook.h"

typedef struct LegioTrail LegioTrail;

/* An attack that the body could make. */
typedef struct {
  LegioStride stride;
  int target;

  /*< private >*/
  int trail;
} LegioCharge;

typedef struct {
  LegioGait gait;
  guint8 *facings; /* by cell: a bit for each with which it could stop there, and not attack */
  gint16 *cells;   /* those that have any, but for its own: the fewest steps first */
  int n_cells;
  GArray *charges; /* of LegioCharge */

  /*< private >*/
  LegioTrail *trails;
  int n_trails;
} LegioScouting;

/* For a body that has not halted. If it is in melee, these are the ways out. The position must
 * outlive it, unchanged. */
LegioScouting *legio_scouting_new (LegioOutlook *outlook, const LegioPosition *position, int body);
void legio_scouting_free (LegioScouting *scouting);

/* For a cell and one of its facings, but not as the body stands. It takes the best ground. */
LegioOrder legio_scouting_move (const LegioScouting *scouting, int cell, int facing);
LegioOrder legio_scouting_attack (const LegioScouting *scouting, const LegioCharge *charge);

/* Of a cell's facings, the nearest to the one that the body has. */
int legio_scouting_nearest_facing (const LegioScouting *scouting, int cell);

/* The facings, or directions, by how far they are from one: 0 is itself, and 1 a point clockwise.
 */
static inline int
legio_board_fan (const LegioBoard *board, int facing, int nth)
{
  return legio_board_turn (board, facing, nth % 2 == 1 ? (nth + 1) / 2 : -nth / 2);
}

/* A bit for a facing, and for the point to either side. */
static inline guint
legio_board_front (const LegioBoard *board, int facing)
{
  return 1U << facing | 1U << legio_board_turn (board, facing, 1) |
         1U << legio_board_turn (board, facing, -1);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioScouting, legio_scouting_free)

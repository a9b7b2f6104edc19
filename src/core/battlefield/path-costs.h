/* SPDX-License-Identifier: MIT */

/* The cost map for laying one road or stream: the penalty for passing through each cell, and
 * where the path may end. */

#pragma once

#include "core/battlefield/battle.h"

/* The terms of a path's score, in which lower is better. Only their relative sizes matter. */
enum {
  LEGIO_PENALTY_PER_CELL = 2, /* over or under the usual length */
  LEGIO_PENALTY_NEAR_EDGE = 2,
  LEGIO_PENALTY_BESIDE_UNLIKE = 1,
  LEGIO_PENALTY_BESIDE_LIKE = 12,
  LEGIO_PENALTY_OVERLAP = 80, /* sharing a cell, other than by crossing at a bridge */
  LEGIO_PENALTY_LOOP = 20,
  LEGIO_PENALTY_LOOSE_END = 70,
  LEGIO_PENALTY_EDGE_END = 3,
  LEGIO_PENALTY_JUNCTION = 2,
  LEGIO_BONUS_PASSING_ANCHOR = -2, /* a road runs past houses */
  LEGIO_BONUS_CONTINUED = -8,      /* stopping where another piece can carry on */
  LEGIO_BONUS_JOINING = -40,       /* joining an end that was loose */
};

typedef struct {
  gboolean blocked;
  gboolean like;      /* a path of the same sort, road or stream, is here */
  gboolean unlike;    /* one of the other sort is here */
  guint unlike_exits; /* a bit for each direction in which that one leaves the cell */
  int pass_penalty;   /* for passing through */

  gboolean anchored;        /* a path may end here */
  const LegioPiece *anchor; /* NULL at the table's edge */
  int end_penalty;
  LegioFixedVector behind; /* a path that starts here heads away from this */

  guint closed_for; /* the number of the latest walk that may not enter it again */
} LegioPathCell;

/* Gives one for each cell, by legio_grid_index(). Free with g_free(). */
LegioPathCell *legio_path_costs_new (const LegioBattle *battle, const LegioPiece *piece);

/* Whether a path that enters and leaves the cell in these directions crosses the other sort of
 * path there, rather than touching it or running along it. */
gboolean legio_path_cell_crosses (const LegioPathCell *cell, int direction_in, int direction_out);

/* SPDX-License-Identifier: MIT */

/* Anchors: what the ends of a road or stream join, which is another piece or the table's edge. */

#pragma once

#include "core/battlefield/battle.h"

typedef struct {
  gboolean found;          /* FALSE for a loose end */
  const LegioPiece *piece; /* NULL for the table's edge */
  LegioCell cell;          /* the piece's, or one just off the table */
} LegioAnchor;

/* `end` is as for legio_piece_end(). */
LegioAnchor legio_battle_find_anchor (const LegioBattle *battle, const LegioPiece *piece, int end);

/* How many of a path's two ends have one. */
int legio_battle_count_anchors (const LegioBattle *battle, const LegioPiece *path);

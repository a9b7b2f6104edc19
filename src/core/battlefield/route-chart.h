/* SPDX-License-Identifier: MIT */

/* The table as one road or stream sees it: what each cell would cost, and where it could end. */

#pragma once

#include "core/battlefield/battle.h"

/* What counts against a course. Only their sizes beside each other matter. */
enum {
  LEGIO_FAULT_PER_CELL = 2, /* over or under the usual length */
  LEGIO_FAULT_NEAR_EDGE = 2,
  LEGIO_FAULT_BESIDE_UNLIKE = 1,
  LEGIO_FAULT_BESIDE_LIKE = 12,
  LEGIO_FAULT_OVERLAP = 80, /* sharing a cell, other than by crossing at a bridge */
  LEGIO_FAULT_LOOP = 20,
  LEGIO_FAULT_LOOSE_END = 70,
  LEGIO_FAULT_EDGE_END = 3,
  LEGIO_FAULT_JUNCTION = 2,
  LEGIO_MERIT_PASSING_ANCHOR = -2, /* a road runs by houses */
  LEGIO_MERIT_HANDING_ON = -8,
  LEGIO_MERIT_TAKING_UP = -40, /* joining an end that was loose */
};

typedef struct {
  gboolean blocked;
  gboolean like;      /* a path of the same look is here */
  gboolean unlike;    /* and likewise one of the other look */
  guint unlike_sides; /* a bit for each side by which that leaves the cell */
  int toll;           /* for passing through */

  gboolean anchored;
  const LegioPiece *anchor; /* NULL at the table's edge */
  int end_fault;
  LegioFixedVector behind; /* a path that starts here heads away from this */

  guint closed_for; /* the number of the last walk that came too near to come back */
} LegioChartCell;

/* Gives one for each cell, by legio_grid_index(). Free with g_free(). */
LegioChartCell *legio_chart_new (const LegioBattle *battle, const LegioPiece *piece);

/* Whether a path that uses these two sides of a cell passes from one bank of what is there to the
 * other. */
gboolean legio_chart_crosses (const LegioChartCell *cell, int direction_in, int direction_out);

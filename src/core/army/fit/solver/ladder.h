/* SPDX-License-Identifier: MIT */

/* A ladder: items that cost the same and are under the same bounds, so that only their sum matters
 * to the rest. Squared distance is convex, so the best way to share any sum among them is to hand
 * out units one by one, each to the item that it harms least. The rungs are those units, in order,
 * and a height says how many have been handed out beyond the items' `min`. */

#pragma once

#include "core/army/fit/solver/plan.h"

struct LegioLadder {
  gint64 cost;
  GPtrArray *bounds; /* of LegioBound, borrowed */
  GPtrArray *plans;  /* a part, with a plan for each height from 0 */

  /*< private >*/
  GArray *members;
  GPtrArray *rungs;
};

/* The earliest item that one of two plans changes and the other does not. */
typedef struct {
  guint item; /* G_MAXUINT while none is known */
  gboolean first_keeps_it;
} LegioTie;

/* Returns LegioLadder, with every item on one. Only the given `bounds` set items apart. */
GPtrArray *legio_ladders_build (LegioSolver *solver, const GPtrArray *bounds);

/* The plans are heights on the same ladder. */
void legio_ladder_break_tie (const LegioPlan *first, const LegioPlan *second, LegioTie *tie);

/* Adds the rungs below the plan's height to the items' counts. */
void legio_ladder_hand_out (const LegioPlan *plan, guint *counts);

/* SPDX-License-Identifier: MIT */

/* The rules of moving, one step at a time. A gait is what they need to know of one body, read once.
 * The check of an order and the search for where a body can go both use these, so they agree. */

#pragma once

#include "core/game/order.h"
#include "core/game/refusal.h"

typedef struct {
  const LegioPosition *position;
  int body;
  LegioSide side;

  /* By surface, in LegioPoints of a cell: the allowance, and that of a move wholly on roads. */
  gint32 allowances[LEGIO_MAX_SURFACES];
  gint32 road_allowances[LEGIO_MAX_SURFACES];
  guint32 impassable; /* a bit for each surface */
  guint32 roads;

  gint32 turning; /* the cost of a point */
  LegioPoints backward_share;
  gboolean may_attack; /* ever */
} LegioGait;

/* A body part of the way through an order. */
typedef struct {
  LegioMarch march;
  gint16 cell;
  gint16 facing;
  gint16 n_steps;
  gint32 allowance; /* of its march */
} LegioStride;

void legio_gait_init (LegioGait *gait, const LegioPosition *position, int body);

/* The body where it now stands. */
LegioStride legio_gait_start (const LegioGait *gait);

/* The whole allowance of such a move, and what is left of it, which may be less than 0. */
int legio_gait_allowance (const LegioGait *gait, const LegioMarch *march);
int legio_gait_left (const LegioGait *gait, const LegioMarch *march);

static inline gboolean
legio_gait_can_enter (const LegioGait *gait, int cell)
{
  return (gait->impassable >> gait->position->setup->cell_surfaces[cell] & 1) == 0;
}

/* Whether the edge, the ground or an enemy is in the way of a step, whatever its cost. The second
 * leaves enemies out. */
LegioRefusal legio_gait_check_way (const LegioGait *gait, int cell, int direction);
LegioRefusal legio_gait_check_ground (const LegioGait *gait, int cell, int direction);

/* Both advance `stride`, which is of no further use if they refuse. */
LegioRefusal legio_gait_turn (const LegioGait *gait, LegioStride *stride, int facing);
LegioRefusal legio_gait_step (const LegioGait *gait, LegioStride *stride, int direction);

/* Whether a move may end so. `target` gets the enemy that it then attacks, or LEGIO_NO_BODY. */
LegioRefusal legio_gait_check_stop (const LegioGait *gait, const LegioStride *stride, int *target);

/* Follows a LEGIO_ORDER_MOVE or LEGIO_ORDER_ATTACK to its end. */
LegioRefusal legio_gait_follow (const LegioGait *gait, const LegioOrder *order, LegioStride *end,
                                int *target);

/* The cells of one move of falling back, or of evading. */
int legio_body_fall_back_cells (const LegioPosition *position, int body);

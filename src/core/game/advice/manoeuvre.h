/* SPDX-License-Identifier: MIT */

/* A manoeuvre: the orders that take one body, or several as one, to where the player points. It is
 * for moves and for deployment alike, and rolls no dice. */

#pragma once

#include "core/game/reach.h"

typedef struct {
  int from;   /* the cell of the body that leads, or LEGIO_NO_CELL for the one nearest to `cell` */
  int cell;   /* for that body; the rest keep their places by it */
  int facing; /* LEGIO_NO_FACING to keep each one's, as far as may be */
  gboolean with_generals; /* a General goes with the unit in whose cell he stands */
} LegioGoal;

typedef struct {
  LegioOrder order;
  int cell; /* this and the facing are as it ends */
  int facing;
  int target;  /* the enemy that it attacks, or LEGIO_NO_BODY */
  int left;    /* of its move, in LegioPoints of a cell */
  int follows; /* the unit that a General goes with, or LEGIO_NO_BODY */
  LegioMarch march;
} LegioMove;

typedef struct {
  GArray *moves;        /* of LegioMove, in an order that works. Empty if it is refused. */
  LegioRefusal refusal; /* and the body that it is about */
  int refused;
  guint n_attacks;
  guint n_short;          /* of several, those that cannot get there and go as near as they can */
  guint n_stray_generals; /* that cannot keep up with their units */
} LegioManoeuvre;

/* `bodies` is of int: one or more, of the side that is asked to deploy or to move. */
LegioManoeuvre *legio_manoeuvre_new (const LegioPosition *position, const GArray *bodies,
                                     LegioGoal goal);
void legio_manoeuvre_free (LegioManoeuvre *manoeuvre);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioManoeuvre, legio_manoeuvre_free)

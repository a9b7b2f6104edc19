/* SPDX-License-Identifier: MIT */

/* A position: where every unit stands, in what state, and what the game is waiting for. It is one
 * block of memory with no pointers but to its setup, so a copy is cheap.
 *
 * A body is whatever moves as one: a formed unit, a stand in open order, or a General. Unit `u` of
 * the setup has bodies 2u and 2u + 1, and uses the second only for its stand `b`. */

#pragma once

#include "core/game/figures.h"

#define LEGIO_NO_BODY (-1)
#define LEGIO_BODY_NAME_SIZE 8

typedef enum {
  LEGIO_PHASE_DEPLOY,
  LEGIO_PHASE_SHOOT,
  LEGIO_PHASE_MOVE,
  LEGIO_PHASE_MELEE,
} LegioPhase;

/* What the game is waiting for, with the orders that answer it. */
typedef enum {
  LEGIO_AWAIT_DEPLOYMENT, /* PLACE, and then END */
  LEGIO_AWAIT_FIRST,      /* GO_FIRST, from the side that won the dice */
  LEGIO_AWAIT_TARGETS,    /* AIM, and then END */
  LEGIO_AWAIT_MOVES,      /* MOVE, ATTACK, OPEN and CLOSE, and then END */
  LEGIO_AWAIT_EVASION,    /* EVADE */
  LEGIO_AWAIT_JOINERS,    /* WILL_JOIN, and then END */
  LEGIO_AWAIT_NOTHING,    /* the game is over */
} LegioAwait;

typedef enum {
  LEGIO_ENDING_NONE,
  LEGIO_ENDING_BREAK,
  LEGIO_ENDING_NIGHT,
  LEGIO_ENDING_CONCESSION,
} LegioEnding;

/* Whom a body shoots at, unless its chosen target can be shot. */
typedef enum {
  LEGIO_AIM_NEAREST,
  LEGIO_AIM_LIKELIEST,
  LEGIO_AIM_HOLD_FIRE,
} LegioAim;

/* The choices that a body makes without being asked. */
typedef struct {
  guint8 aim;    /* a LegioAim */
  guint8 evades; /* where it may choose */
  guint8 joins;  /* a melee to its front */
  gint16 target; /* a body, or LEGIO_NO_BODY */
} LegioStandingOrders;

/* How much of its move a body has made in this phase. */
typedef struct {
  gint32 spent;    /* in LegioPoints of a cell */
  guint32 crossed; /* a bit for each surface that it has stood on */
  gboolean backward;
} LegioMarch;

typedef struct {
  gint16 cell; /* LEGIO_NO_CELL if it is destroyed, or is the stand `b` of a formed unit */
  guint8 facing;
  guint8 hits;       /* that it has left */
  guint8 fresh_hits; /* suffered, and not yet checked for; 0 between orders */
  guint8 contacts;   /* a bit for each direction in which it has a foe in a continuing melee */
  gint8 attacked;    /* the direction of the body that it attacked, or LEGIO_NO_FACING */

  guint open : 1;        /* it is a stand in open order */
  guint attacking : 1;   /* for as long as the melee that it attacked into lasts */
  guint fell_back : 1;   /* since its side's last move began */
  guint recovering : 1;  /* it fell back before this move, and so may not attack */
  guint left_melee : 1;  /* this and the rest are for the current move phase */
  guint passed_test : 1; /* the morale test before an attack */
  guint failed_test : 1;
  guint evaded : 1;
  guint halted : 1; /* it may move no further */

  LegioMarch march;
  LegioStandingOrders standing;
} LegioBody;

typedef struct {
  const LegioSetup *setup; /* borrowed */
  guint turn;              /* 0 in deployment */
  LegioSide first;         /* the side that moves first in this turn */
  LegioSide mover;         /* the side whose half of the turn it is */
  LegioPhase phase;

  LegioAwait awaiting;
  LegioSide asked;                      /* the side that must give the next order */
  gboolean wants_asking[LEGIO_N_SIDES]; /* in the other's half, rather than use standing orders */
  int initiative[LEGIO_N_SIDES];        /* the last dice for the choice of going first */
  int attacker;                         /* these two bodies are for LEGIO_AWAIT_EVASION */
  int evader;

  LegioEnding ending;
  gboolean drawn;
  LegioSide winner; /* if it has ended, and is not drawn */

  int n_bodies;
  LegioBody bodies[]; /* and after them, the gint16 body in each cell */
} LegioPosition;

/* The units stand as the battle has them, and the south is asked to deploy. Fails if one is off
 * the table, or on ground that it cannot enter. */
LegioPosition *legio_position_new (const LegioSetup *setup, GError **error);
LegioPosition *legio_position_copy (const LegioPosition *position);
void legio_position_free (LegioPosition *position);
gboolean legio_position_equal (const LegioPosition *a, const LegioPosition *b);

/* Walks the bodies of one side that are on the table. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_BODY(body, position, side)                                                   \
  for (int body = legio_position_next_body ((position), (side), LEGIO_NO_BODY);                    \
       body != LEGIO_NO_BODY; body = legio_position_next_body ((position), (side), body))
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int
legio_position_next_body (const LegioPosition *position, LegioSide side, int after)
{
  const int *firsts = position->setup->first_units;

  for (int body = MAX (after + 1, 2 * firsts[side]); body < 2 * firsts[side + 1]; body++)
    if (position->bodies[body].cell != LEGIO_NO_CELL)
      return body;
  return LEGIO_NO_BODY;
}

static inline gboolean
legio_position_has (const LegioPosition *position, int body)
{
  return body >= 0 && body < position->n_bodies && position->bodies[body].cell != LEGIO_NO_CELL;
}

static inline const LegioProfile *
legio_body_profile (const LegioPosition *position, int body)
{
  return position->setup->units[body / 2].profile;
}

static inline LegioSide
legio_body_side (const LegioPosition *position, int body)
{
  return body < 2 * position->setup->first_units[LEGIO_SIDE_NORTH] ? LEGIO_SIDE_SOUTH
                                                                   : LEGIO_SIDE_NORTH;
}

/* The unit's other stand. */
static inline int
legio_body_twin (int body)
{
  return body ^ 1;
}

/* The body in a cell, which may be LEGIO_NO_CELL; or LEGIO_NO_BODY. A General fills no cell. */
static inline int
legio_position_body_at (const LegioPosition *position, int cell)
{
  const gint16 *occupants = (const gint16 *) &position->bodies[position->n_bodies];

  return cell != LEGIO_NO_CELL ? occupants[cell] : LEGIO_NO_BODY;
}

/* The same, if it is not of `side`. */
static inline int
legio_position_enemy_at (const LegioPosition *position, int cell, LegioSide side)
{
  const int body = legio_position_body_at (position, cell);

  return body != LEGIO_NO_BODY && legio_body_side (position, body) != side ? body : LEGIO_NO_BODY;
}

/* The enemy next to a body in that direction, or LEGIO_NO_BODY. */
static inline int
legio_body_enemy_towards (const LegioPosition *position, int body, int direction)
{
  const int cell =
      legio_board_neighbour (&position->setup->board, position->bodies[body].cell, direction);

  return legio_position_enemy_at (position, cell, legio_body_side (position, body));
}

/* That side's first General in the cell, or LEGIO_NO_BODY. */
int legio_position_general_at (const LegioPosition *position, int cell, LegioSide side);

/* The nearest body of `side` that is not a General, with the lowest number; or LEGIO_NO_BODY. */
int legio_position_find_nearest (const LegioPosition *position, int cell, LegioSide side);

guint legio_body_stands (const LegioPosition *position, int body);

/* What a body's own state and ground say of it, with no foe. The second is as it would be with
 * only `hits` left. */
LegioStance legio_body_stance (const LegioPosition *position, int body);
LegioStance legio_body_stance_with_hits (const LegioPosition *position, int body, guint hits);

/* A table's result for that stance. */
LegioValue legio_body_read (const LegioPosition *position, int body, guint table);

/* "S7", or "S7a" for a stand in open order. It lasts to the end of the enclosing block. */
#define legio_body_name(setup, body, open)                                                         \
  legio_body_print ((char[LEGIO_BODY_NAME_SIZE]){ 0 }, (setup), (body), (open))
const char *legio_body_print (char buffer[LEGIO_BODY_NAME_SIZE], const LegioSetup *setup, int body,
                              gboolean open);

/* Takes such a name in any letter case. Returns LEGIO_NO_BODY if the game has no such unit. */
int legio_body_parse (const LegioSetup *setup, const char *name);

/* These change the position, by no rule. Orders (play.h) are the way to play. */

/* Puts a body in a cell that is free, or for LEGIO_NO_CELL takes it off the table. */
void legio_position_put (LegioPosition *position, int body, int cell);

/* Ends a body's part in any melee, and frees those that attacked it to move on. */
void legio_position_disengage (LegioPosition *position, int body);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioPosition, legio_position_free)

/* SPDX-License-Identifier: MIT */

/* An order: one thing that a player tells the game, as a plain value. It comes from the side that
 * the position has asked. */

#pragma once

#include "core/game/position.h"

/* The most steps in one order. A longer move is made in parts. */
#define LEGIO_MAX_LEGS 64

/* Each names the fields that it uses. */
typedef enum {
  LEGIO_ORDER_END,      /* ends this side's deployment, aiming, moves or joining */
  LEGIO_ORDER_PLACE,    /* `body`, `cell`: in deployment; a friend there takes its old place */
  LEGIO_ORDER_GO_FIRST, /* `yes` */
  LEGIO_ORDER_MOVE,   /* `body`, `legs`, `facing`: an enemy directly ahead at the end is attacked */
  LEGIO_ORDER_ATTACK, /* `body`: the enemy directly ahead, from where it stands */
  LEGIO_ORDER_OPEN,   /* `body`, `cell`: for stand `b`, or LEGIO_NO_CELL for a lone stand */
  LEGIO_ORDER_CLOSE,  /* `body`: the stand on whose cell and facing the unit forms */
  LEGIO_ORDER_EVADE,  /* `yes` */

  /* These may be given whenever the side is asked for anything. */
  LEGIO_ORDER_AIM,        /* `body`, `aim`, `target`, which may be LEGIO_NO_BODY */
  LEGIO_ORDER_WILL_EVADE, /* `body`, `yes` */
  LEGIO_ORDER_WILL_JOIN,  /* `body`, `yes` */
  LEGIO_ORDER_ASK_ME,     /* `yes`: in the other's half of a turn; otherwise standing orders hold */
  LEGIO_ORDER_CONCEDE,
  LEGIO_N_ORDER_KINDS,
} LegioOrderKind;

/* One step of a move: the body turns to `facing`, if it must, and then steps into `cell`. */
typedef struct {
  gint16 cell;
  gint16 facing;
} LegioLeg;

typedef struct {
  LegioOrderKind kind;
  int body;
  int cell;
  int facing;
  int target;
  LegioAim aim;
  gboolean yes;
  guint n_legs;
  LegioLeg legs[LEGIO_MAX_LEGS];
} LegioOrder;

/* SPDX-License-Identifier: MIT */

/* An event: one thing that happened as an order was carried out. It is a row of the game's log. */

#pragma once

#include "core/game/position.h"

/* Each names the fields that it fills, besides `unit`. */
typedef enum {
  LEGIO_EVENT_DEPLOY,      /* `to`, `facing` */
  LEGIO_EVENT_INITIATIVE,  /* `roll`; for a side */
  LEGIO_EVENT_STEP,        /* `from`, `to`, `facing` */
  LEGIO_EVENT_FALL_BACK,   /* the same; evading and being sent away too */
  LEGIO_EVENT_TURN,        /* `facing` */
  LEGIO_EVENT_OPEN,        /* `to`, `facing` */
  LEGIO_EVENT_CLOSE,       /* the same */
  LEGIO_EVENT_ATTACK,      /* `target` */
  LEGIO_EVENT_SHOOT,       /* `target`, `factor`, `roll`, `hits`, `query` */
  LEGIO_EVENT_STRIKE,      /* the same */
  LEGIO_EVENT_RESOLVE,     /* `factor`, which is the victory score, `roll`, `totals`; for a side */
  LEGIO_EVENT_LOSS,        /* `hits` */
  LEGIO_EVENT_MORALE,      /* `factor`, `roll`, `query` */
  LEGIO_EVENT_ATTACK_TEST, /* the same */
  LEGIO_EVENT_GENERAL,     /* `factor`, which kills him, and `roll` */
  LEGIO_EVENT_SURRENDER,   /* it is then destroyed */
  LEGIO_EVENT_DESTROYED,   /* `from` is where it stood */
  LEGIO_N_EVENT_KINDS,
} LegioEventKind;

/* A body as it was named when the event happened. */
typedef struct {
  int body; /* or LEGIO_NO_BODY */
  gboolean open;
} LegioBodyRef;

typedef struct {
  LegioEventKind kind;
  guint turn;
  LegioSide mover;
  LegioPhase phase;

  LegioSide side; /* the unit's, or the one that the event is for */
  LegioBodyRef unit;
  LegioBodyRef target;
  int from;
  int to;
  int facing;
  int factor;
  int roll;
  int hits;                     /* as scored, even past the last that the target has */
  gint64 totals[LEGIO_N_SIDES]; /* of the factors of each side's surviving stands */
  LegioQuery query;             /* which gave the factor: see legio_query_explain() */
} LegioEvent;

/* As the log has them, in every language. */
const char *legio_event_kind_id (LegioEventKind kind);
const char *legio_phase_id (LegioPhase phase);

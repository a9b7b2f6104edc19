/* SPDX-License-Identifier: MIT */

/* What the computer player decides for one body, and what decided it. */

#pragma once

#include "core/game/order.h"

typedef enum {
  /* The terms of a place's score. */
  LEGIO_REASON_ADVANCE,
  LEGIO_REASON_GROUND,
  LEGIO_REASON_HEIGHT,
  LEGIO_REASON_LINE,
  LEGIO_REASON_OPPORTUNITY, /* `other` is the enemy that it could attack next */
  LEGIO_REASON_SHOOTING,    /* `other` is its target */
  LEGIO_REASON_EXPOSURE,
  LEGIO_REASON_DANGER, /* `other` is the enemy that would have attacked it */
  LEGIO_REASON_OUTNUMBERED,
  LEGIO_REASON_FLANK, /* likewise */
  LEGIO_REASON_HEADING,

  LEGIO_REASON_NO_BETTER,
  LEGIO_REASON_HALTED,
  LEGIO_REASON_ATTACK,      /* this and the next three name their target, `gain` and `loss` */
  LEGIO_REASON_PRESS_ON,    /* an attack that is made only to force the issue */
  LEGIO_REASON_LESSER_EVIL, /* one that is made because it is worse to wait */
  LEGIO_REASON_BAD_ATTACK,  /* one that is declined */
  LEGIO_REASON_CATCH,       /* `other` is a stand that must evade or die */
  LEGIO_REASON_FIGHT_ON,
  LEGIO_REASON_FACE_FOE, /* `other` */
  LEGIO_REASON_LEAD,     /* `other` is the General's unit */
  LEGIO_REASON_FOLLOW,

  LEGIO_REASON_WELL_PLACED,
  LEGIO_REASON_BOXED_IN,
  LEGIO_REASON_BEST_TARGET, /* `other` */
  LEGIO_REASON_NO_TARGET,

  LEGIO_REASON_GO_FIRST,
  LEGIO_REASON_EVADE, /* `other` is the attacker */
  LEGIO_REASON_JOIN,
  LEGIO_REASON_NOT_ASKED,
} LegioReason;

#define LEGIO_N_TERMS (LEGIO_REASON_HEADING + 1)

typedef struct {
  LegioReason reason;
  int other; /* a body, if the reason names one */

  /* What the enemy and its own side can expect to lose in a round, in per cent of their armies. */
  double gain;
  double loss;

  gboolean acts; /* otherwise the body is best left as it is, and `order` means nothing */
  LegioOrder order;
} LegioDecision;

static inline void
legio_decision_stay (LegioDecision *decision, LegioReason reason, int other)
{
  decision->reason = reason;
  decision->other = other;
  decision->acts = FALSE;
}

static inline void
legio_decision_act (LegioDecision *decision, LegioReason reason, int other, LegioOrder order)
{
  legio_decision_stay (decision, reason, other);
  decision->acts = TRUE;
  decision->order = order;
}

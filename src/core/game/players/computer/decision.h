/* SPDX-License-Identifier: MIT */

/* What the computer player decides for one body, and what decided it. */

#pragma once

#include "core/game/order.h"

typedef enum {
  /* The terms of a place's score. */
  LEGIO_REASON_ADVANCE,
  LEGIO_REASON_NO_BETTER, /* the worth of staying put */
  LEGIO_REASON_GROUND,
  LEGIO_REASON_COVER,
  LEGIO_REASON_LINE,
  LEGIO_REASON_OPPORTUNITY, /* `other` is the enemy that it could attack next */
  LEGIO_REASON_SHOOTING,    /* `other` is its target */
  LEGIO_REASON_EXPOSURE,
  LEGIO_REASON_DANGER, /* `other` is the enemy that would have attacked it */
  LEGIO_REASON_OUTNUMBERED,
  LEGIO_REASON_FLANK, /* likewise */
  LEGIO_REASON_HEADING,

  LEGIO_REASON_HALTED,

  /* Attacks, on `other`, with a `gain` and a `loss`. */
  LEGIO_REASON_ATTACK,
  LEGIO_REASON_RELIEVE,     /* it lowers its side's losses */
  LEGIO_REASON_PRESS_ON,    /* it is made only to force the issue */
  LEGIO_REASON_LESSER_EVIL, /* it is worse to wait */
  LEGIO_REASON_LEAD_IN,     /* friends can follow it */
  LEGIO_REASON_CATCH,       /* the target must evade or die */

  LEGIO_REASON_BAD_ATTACK, /* these two have the same three fields */
  LEGIO_REASON_LEAVE,
  LEGIO_REASON_OPEN, /* `other` is the nearest enemy that calls for this, or the next */
  LEGIO_REASON_CLOSE,
  LEGIO_REASON_FIGHT_ON,
  LEGIO_REASON_FACE_FOE, /* `other` */
  LEGIO_REASON_LEAD,     /* `other` is the General's unit, as for the next */
  LEGIO_REASON_DIRECT,
  LEGIO_REASON_FOLLOW,

  LEGIO_REASON_WELL_PLACED,
  LEGIO_REASON_BOXED_IN,
  LEGIO_REASON_BEST_TARGET, /* `other` */
  LEGIO_REASON_NO_TARGET,

  LEGIO_REASON_GO_FIRST,
  LEGIO_REASON_EVADE, /* `other` is the attacker, as for the next */
  LEGIO_REASON_STAND,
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

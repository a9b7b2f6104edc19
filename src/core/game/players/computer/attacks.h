/* SPDX-License-Identifier: MIT */

/* What the computer player expects of an attack, given those that are going in already. */

#pragma once

#include "core/game/players/computer/outlook.h"
#include "core/game/reach.h"

/* What the enemy and its own side can expect to lose. */
typedef struct {
  double gain;
  double loss;
} LegioTrade;

static inline double
legio_trade_score (const LegioOutlook *outlook, LegioTrade trade)
{
  return trade.gain - outlook->weights->caution * trade.loss;
}

/* What the route's attack adds to the melee at its target. */
LegioTrade legio_appraise_route (LegioOutlook *outlook, const LegioGait *gait,
                                 const LegioRoute *route);

/* What a General adds by being with a body of his side, less the risk to him. */
double legio_score_general (LegioOutlook *outlook, const LegioPosition *position, int general,
                            int body);

/* Whether a body is in melee with the enemy in that direction, or has attacked it. */
static inline gboolean
legio_body_engages (const LegioBody *body, int direction)
{
  return body->attacked == direction || (body->contacts >> direction & 1) != 0;
}

/* SPDX-License-Identifier: MIT */

/* What the computer player expects of a melee, given the attacks that are going in already. */

#pragma once

#include "core/game/players/computer/scouting.h"

static inline double
legio_trade_score (const LegioOutlook *outlook, LegioTrade trade)
{
  return trade.gain - outlook->weights->caution * trade.loss;
}

/* What an attack adds to the melee at its target. */
LegioTrade legio_appraise_charge (LegioOutlook *outlook, const LegioGait *gait,
                                  const LegioCharge *charge);

/* Whether any enemy is in melee with a body, or has attacked it, besides `but`. */
gboolean legio_body_is_pinned (const LegioPosition *position, int body, int but);

/* The next round of a body's melee, as if no friend were in it. */
LegioTrade legio_appraise_staying (LegioOutlook *outlook, const LegioPosition *position, int body);

/* What a General adds by being with a body of his side, less the risk to him. */
double legio_score_general (LegioOutlook *outlook, const LegioPosition *position, int general,
                            int body);

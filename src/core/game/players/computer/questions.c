/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/questions.h"

#include "core/game/engagement.h"
#include "core/game/players/computer/skirmishing.h"

static void
choose_joining (const LegioPosition *position, int body, LegioDecision *decision)
{
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (position);

  legio_decision_stay (decision, LEGIO_REASON_NOT_ASKED, LEGIO_NO_BODY);
  if (!legio_engagement_may_join (engagement, body))
    return;

  legio_decision_act (decision, LEGIO_REASON_JOIN, LEGIO_NO_BODY,
                      (LegioOrder){ LEGIO_ORDER_WILL_JOIN, body, .yes = TRUE });
  decision->acts = !position->bodies[body].standing.joins;
}

static void
choose_evasion (LegioOutlook *outlook, const LegioPosition *position, LegioDecision *decision)
{
  LegioGait gait;
  gboolean evades;

  legio_gait_init (&gait, position, position->attacker);
  evades =
      legio_should_evade (outlook, position, position->evader, position->attacker,
                          legio_gait_left (&gait, &position->bodies[position->attacker].march));
  legio_decision_act (decision, evades ? LEGIO_REASON_EVADE : LEGIO_REASON_STAND,
                      position->attacker, (LegioOrder){ LEGIO_ORDER_EVADE, .yes = evades });
}

void
legio_choose_answer (LegioOutlook *outlook, const LegioPosition *position, int body,
                     LegioDecision *decision)
{
  if (position->awaiting == LEGIO_AWAIT_FIRST)
    legio_decision_act (decision, LEGIO_REASON_GO_FIRST, LEGIO_NO_BODY,
                        (LegioOrder){ LEGIO_ORDER_GO_FIRST, .yes = TRUE });
  else if (position->awaiting == LEGIO_AWAIT_EVASION)
    choose_evasion (outlook, position, decision);
  else
    choose_joining (position, body, decision);
}

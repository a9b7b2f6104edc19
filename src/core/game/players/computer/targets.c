/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/targets.h"

#include "core/game/aiming.h"

/* The enemy that a hit would cost most, and of two such the weaker. */
void
legio_choose_target (LegioOutlook *outlook, const LegioPosition *position, int body,
                     LegioDecision *decision)
{
  double best = 0;
  int target = LEGIO_NO_BODY;
  int range;

  legio_decision_stay (decision, LEGIO_REASON_NO_TARGET, LEGIO_NO_BODY);
  if (legio_body_profile (position, body)->weapons->len == 0 ||
      position->bodies[body].contacts != 0)
    return;

  range = (int) legio_body_read (position, body, LEGIO_GAME_RANGE).number;
  LEGIO_FOREACH_BODY (enemy, position, legio_side_other (position->asked))
    if (!legio_body_profile (position, enemy)->commander &&
        legio_board_distance (&position->setup->board, position->bodies[body].cell,
                              position->bodies[enemy].cell) <= range)
      {
        const double weakness = 2 - (double) position->bodies[enemy].hits /
                                        legio_body_profile (position, enemy)->strength.hits;
        const double worth =
            legio_appraise_shot (outlook->appraiser, position, body, enemy) * weakness;

        if (worth > best && legio_body_check_shot (position, body, enemy) == LEGIO_ALLOWED)
          {
            best = worth;
            target = enemy;
          }
      }
  if (target == LEGIO_NO_BODY)
    return;

  legio_decision_act (decision, LEGIO_REASON_BEST_TARGET, target,
                      (LegioOrder){ LEGIO_ORDER_AIM, body, .target = target });
  decision->acts = target != position->bodies[body].standing.target;
}

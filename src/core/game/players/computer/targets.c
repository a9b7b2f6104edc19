/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/targets.h"

#include "core/game/aiming.h"

/* The enemy that a hit would cost most. They are tried from the best, since the rules' check of a
 * shot is the slow part. */
void
legio_choose_target (LegioOutlook *outlook, const LegioPosition *position, int body,
                     LegioDecision *decision)
{
  const LegioPowers *own = &outlook->powers[body];
  g_autofree double *worths = own->range > 0 ? g_new0 (double, outlook->n_enemies + 1) : NULL;

  legio_decision_stay (decision, LEGIO_REASON_NO_TARGET, LEGIO_NO_BODY);
  for (int i = 0; i < outlook->n_enemies && worths != NULL; i++)
    {
      const LegioPowers *enemy = outlook->enemies[i];
      const int distance = legio_outlook_distance (outlook, own->cell, enemy->cell);
      const double weakness = 2 - (double) position->bodies[enemy->body].hits /
                                      legio_body_profile (position, enemy->body)->strength.hits;

      if (distance <= own->range && position->bodies[enemy->body].contacts == 0)
        worths[i] = weakness * legio_appraise_shot (outlook->appraiser, own->kind,
                                                    enemy->kind)[2 * distance > own->range];
    }

  while (worths != NULL)
    {
      int best = 0;
      int target;

      for (int i = 1; i < outlook->n_enemies; i++)
        best = worths[i] > worths[best] ? i : best;
      if (worths[best] <= 0)
        return;

      worths[best] = 0;
      target = outlook->enemies[best]->body;
      if (legio_body_check_shot (position, body, target) == LEGIO_ALLOWED)
        {
          legio_decision_act (decision, LEGIO_REASON_BEST_TARGET, target,
                              (LegioOrder){ LEGIO_ORDER_AIM, body, .target = target });
          decision->acts = target != position->bodies[body].standing.target;
          return;
        }
    }
}

/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/moves.h"

#include "core/game/players/computer/attacks.h"
#include "core/game/players/computer/generals.h"
#include "core/game/players/computer/stations.h"

/* With nobody to its front, it turns to the foe that it can face soonest. */
static void
choose_in_melee (const LegioReach *reach, LegioDecision *decision)
{
  const LegioPosition *position = reach->gait.position;
  const LegioBody *body = &position->bodies[reach->gait.body];

  legio_decision_stay (decision, LEGIO_REASON_FIGHT_ON, LEGIO_NO_BODY);
  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);

      if (route->stride.n_steps > 0 || (body->contacts >> route->stride.facing & 1) == 0)
        continue;
      if (i > 0)
        legio_decision_act (
            decision, LEGIO_REASON_FACE_FOE,
            legio_body_enemy_towards (position, reach->gait.body, route->stride.facing),
            legio_reach_order (reach, route));
      return;
    }
}

static const LegioRoute *
find_best_attack (LegioOutlook *outlook, const LegioReach *reach, LegioTrade *best_trade)
{
  const LegioRoute *best = NULL;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);
      LegioTrade trade;

      if (route->refusal != LEGIO_ALLOWED || route->target == LEGIO_NO_BODY || route->beaten)
        continue;

      trade = legio_appraise_route (outlook, &reach->gait, route);
      if (best == NULL ||
          legio_trade_score (outlook, trade) > legio_trade_score (outlook, *best_trade))
        {
          *best_trade = trade;
          best = route;
        }
    }
  return best;
}

static gboolean
choose_in_the_open (LegioOutlook *outlook, const LegioReach *reach, LegioDecision *decision)
{
  const LegioBody *bodies = reach->gait.position->bodies;
  LegioTrade trade = { 0 };
  const LegioRoute *attack = find_best_attack (outlook, reach, &trade);
  const LegioStation station = legio_find_station (outlook, reach);
  const double score = legio_trade_score (outlook, trade);
  const double urge =
      (outlook->weights->eagerness + outlook->advance) * outlook->powers[reach->gait.body].worth;

  decision->gain = trade.gain;
  decision->loss = trade.loss;
  if (attack != NULL && score + urge > station.standing)
    {
      LegioReason reason =
          score > station.standing ? LEGIO_REASON_LESSER_EVIL : LEGIO_REASON_PRESS_ON;

      if (score > 0)
        reason = bodies[attack->target].evaded ||
                         bodies[attack->target].open > bodies[reach->gait.body].open
                     ? LEGIO_REASON_CATCH
                     : LEGIO_REASON_ATTACK;
      legio_decision_act (decision, reason, attack->target, legio_reach_order (reach, attack));
      return FALSE;
    }

  legio_decision_act (decision, station.reason, station.other,
                      legio_reach_order (reach, station.route));
  decision->acts = station.route != legio_reach_route (reach, 0);
  if (attack != NULL && !decision->acts && score < 0)
    legio_decision_stay (decision, LEGIO_REASON_BAD_ATTACK, attack->target);
  return attack != NULL;
}

gboolean
legio_choose_move (LegioOutlook *outlook, const LegioPosition *position, int body,
                   LegioDecision *decision)
{
  g_autoptr (LegioReach) reach = legio_reach_new (position, body);

  if (reach->routes->len == 0)
    legio_decision_stay (decision, LEGIO_REASON_HALTED, LEGIO_NO_BODY);
  else if (legio_body_profile (position, body)->commander)
    legio_choose_post (outlook, reach, decision);
  else if (position->bodies[body].contacts != 0)
    choose_in_melee (reach, decision);
  else
    return choose_in_the_open (outlook, reach, decision);
  return FALSE;
}

/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/moves.h"

#include "core/game/play.h"
#include "core/game/players/computer/attacks.h"
#include "core/game/players/computer/generals.h"
#include "core/game/players/computer/skirmishing.h"
#include "core/game/players/computer/stations.h"
#include "core/game/players/computer/targets.h"

/* It thinks of leaving a melee only if a round would cost it this share of its worth, net. */
#define LOSING 0.1

#define MOST_HELPERS 2

/* It waits to see whether others attack only if its own attack fell short by less than this share
 * of its worth. */
#define NEAR_THING 0.2

/* An engine moves for a target that is this many times better. */
#define MUCH_BETTER 1.8

typedef struct {
  const LegioCharge *charge;
  LegioTrade trade;
  int helpers; /* the friends that could still attack the same enemy */
  double score;
} Attack;

/* Whether the body is losing a melee that no friend would be left alone in. */
static gboolean
wants_to_leave (LegioOutlook *outlook, const LegioPosition *position, int body, LegioTrade *trade)
{
  const LegioBody *state = &position->bodies[body];

  for (int direction = 0; direction < outlook->board->n_facings; direction++)
    if ((state->contacts >> direction & 1) != 0 &&
        legio_body_is_pinned (position, legio_body_enemy_towards (position, body, direction), body))
      return FALSE;

  *trade = legio_appraise_staying (outlook, position, body);
  return legio_trade_score (outlook, *trade) < -LOSING * outlook->powers[body].worth;
}

static gboolean
choose_to_leave (LegioOutlook *outlook, const LegioPosition *position, int body,
                 LegioDecision *decision)
{
  g_autoptr (LegioScouting) scouting = NULL;
  g_autoptr (LegioSurvey) survey = NULL;
  LegioStation station;
  LegioRating here;
  LegioTrade trade;

  if (!wants_to_leave (outlook, position, body, &trade))
    return FALSE;

  scouting = legio_scouting_new (outlook, position, body);
  survey = legio_survey_new (outlook, &scouting->gait);
  station = legio_find_station (survey, scouting);
  legio_survey_judge (survey, position->bodies[body].cell, -G_MAXDOUBLE, &here);
  if (station.cell == LEGIO_NO_CELL ||
      station.standing <= outlook->weights->leaving * legio_trade_score (outlook, trade) +
                              here.terms[LEGIO_REASON_OUTNUMBERED])
    return FALSE;

  legio_decision_act (
      decision, LEGIO_REASON_LEAVE,
      legio_body_enemy_towards (position, body, __builtin_ctz (position->bodies[body].contacts)),
      legio_scouting_move (scouting, station.cell, station.facing));
  decision->gain = trade.gain;
  decision->loss = trade.loss;
  return TRUE;
}

/* With nobody to its front, it turns to the foe that it can face soonest. */
static void
choose_to_fight_on (const LegioPosition *position, int body, LegioDecision *decision)
{
  const LegioBoard *board = &position->setup->board;
  const LegioBody *state = &position->bodies[body];
  LegioOrder order = { LEGIO_ORDER_MOVE, body, .facing = state->facing };

  for (int nth = 1; (state->contacts >> order.facing & 1) == 0; nth++)
    order.facing = legio_board_fan (board, state->facing, nth);

  legio_decision_stay (decision, LEGIO_REASON_FIGHT_ON, LEGIO_NO_BODY);
  if (order.facing != state->facing && legio_position_check (position, &order) == LEGIO_ALLOWED)
    legio_decision_act (decision, LEGIO_REASON_FACE_FOE,
                        legio_body_enemy_towards (position, body, order.facing), order);
}

static int
count_helpers (const LegioOutlook *outlook, const LegioGait *gait, int target)
{
  const LegioPosition *position = gait->position;
  const int cell = position->bodies[target].cell;
  int helpers = 0;

  LEGIO_FOREACH_BODY (body, position, gait->side)
    {
      const LegioBody *state = &position->bodies[body];

      helpers +=
          legio_outlook_distance (outlook, state->cell, cell) < outlook->powers[body].charge &&
          body != gait->body && state->march.crossed == 0 && state->contacts == 0 &&
          !state->halted && !state->recovering &&
          legio_traits_can_enter (outlook->powers[body].traits, position->setup, cell);
    }
  return MIN (helpers, MOST_HELPERS);
}

static Attack
find_best_attack (LegioOutlook *outlook, LegioSurvey *survey, const LegioScouting *scouting)
{
  const LegioPosition *position = scouting->gait.position;
  g_autofree guint8 *helpers = g_new0 (guint8, position->n_bodies); /* one more, once counted */
  Attack best = { .score = -G_MAXDOUBLE };

  for (guint i = 0; i < scouting->charges->len; i++)
    {
      const LegioCharge *charge = &g_array_index (scouting->charges, LegioCharge, i);
      Attack attack;

      if (helpers[charge->target] == 0)
        helpers[charge->target] = 1 + count_helpers (outlook, &scouting->gait, charge->target);
      attack = (Attack){ charge, legio_appraise_charge (outlook, &scouting->gait, charge),
                         helpers[charge->target] - 1 };
      attack.score = legio_trade_score (outlook, attack.trade);
      if (!legio_body_is_pinned (position, charge->target, LEGIO_NO_BODY))
        attack.score +=
            outlook->weights->follow_up * attack.helpers * outlook->powers[charge->target].worth;
      if (attack.score > best.score)
        attack.score += legio_survey_judge_aftermath (survey, charge->stride.cell,
                                                      charge->stride.facing, charge->target);
      if (attack.score > best.score)
        best = attack;
    }
  return best;
}

static LegioReason
explain_attack (const LegioOutlook *outlook, const LegioGait *gait, const Attack *attack,
                const LegioStation *station)
{
  const LegioBody *target = &gait->position->bodies[attack->charge->target];
  const double score = legio_trade_score (outlook, attack->trade);

  if (target->evaded || (target->open && !gait->position->bodies[gait->body].open))
    return LEGIO_REASON_CATCH;
  if (score > 0)
    return attack->trade.loss < 0 ? LEGIO_REASON_RELIEVE : LEGIO_REASON_ATTACK;
  if (attack->score <= station->standing)
    return LEGIO_REASON_PRESS_ON;
  return score > station->standing ? LEGIO_REASON_LESSER_EVIL : LEGIO_REASON_LEAD_IN;
}

static gboolean
choose_in_the_open (LegioOutlook *outlook, const LegioScouting *scouting, LegioDecision *decision)
{
  const LegioBody *state = &scouting->gait.position->bodies[scouting->gait.body];
  g_autoptr (LegioSurvey) survey = legio_survey_new (outlook, &scouting->gait);
  const Attack attack = find_best_attack (outlook, survey, scouting);
  const LegioStation station = legio_find_station (survey, scouting);
  const double urge = outlook->advance * outlook->powers[scouting->gait.body].worth;

  decision->gain = attack.trade.gain;
  decision->loss = attack.trade.loss;
  if (attack.charge != NULL && attack.score + urge > station.standing)
    {
      legio_decision_act (decision, explain_attack (outlook, &scouting->gait, &attack, &station),
                          attack.charge->target, legio_scouting_attack (scouting, attack.charge));
      return FALSE;
    }

  legio_decision_stay (decision, LEGIO_REASON_NO_BETTER, LEGIO_NO_BODY);
  if (station.cell != state->cell || station.facing != state->facing)
    legio_decision_act (decision, LEGIO_REASON_ADVANCE, LEGIO_NO_BODY,
                        legio_scouting_move (scouting, station.cell, station.facing));
  if (outlook->explains)
    legio_explain_station (survey, scouting, &station, decision);
  if (attack.charge != NULL && !decision->acts && legio_trade_score (outlook, attack.trade) < 0)
    legio_decision_stay (decision, LEGIO_REASON_BAD_ATTACK, attack.charge->target);
  return attack.helpers > 0 &&
         attack.score + urge + NEAR_THING * outlook->powers[scouting->gait.body].worth >
             station.standing;
}

/* What shoots over everything and cannot attack stays while it has a target, unless one move would
 * bring a much better one into range. */
static gboolean
choose_to_bombard (LegioOutlook *outlook, const LegioPosition *position, int body,
                   LegioDecision *decision)
{
  const LegioPowers *own = &outlook->powers[body];
  double now;
  int furthest;

  if (!own->traits->overhead || own->traits->may_attack)
    return FALSE;

  legio_choose_target (outlook, position, body, decision);
  if (decision->other == LEGIO_NO_BODY)
    return FALSE;

  now =
      legio_appraise_shot (outlook->appraiser, own->kind, outlook->powers[decision->other].kind)[0];
  furthest = own->range + own->traits->allowances[position->setup->cell_surfaces[own->cell]];
  for (int i = 0; i < outlook->n_enemies; i++)
    if (legio_outlook_distance (outlook, own->cell, outlook->enemies[i]->cell) <= furthest &&
        position->bodies[outlook->enemies[i]->body].contacts == 0 &&
        legio_appraise_shot (outlook->appraiser, own->kind, outlook->enemies[i]->kind)[0] >
            MUCH_BETTER * now)
      return FALSE;

  legio_decision_stay (decision, LEGIO_REASON_SHOOTING, decision->other);
  return TRUE;
}

gboolean
legio_choose_move (LegioOutlook *outlook, const LegioPosition *position, int body,
                   LegioDecision *decision)
{
  g_autoptr (LegioScouting) scouting = NULL;

  if (position->bodies[body].halted)
    legio_decision_stay (decision, LEGIO_REASON_HALTED, LEGIO_NO_BODY);
  else if (position->bodies[body].contacts != 0)
    {
      if (!choose_to_leave (outlook, position, body, decision))
        choose_to_fight_on (position, body, decision);
    }
  else if (!choose_to_bombard (outlook, position, body, decision) &&
           !legio_choose_order (outlook, position, body, decision))
    {
      scouting = legio_scouting_new (outlook, position, body);
      if (!legio_body_profile (position, body)->commander)
        return choose_in_the_open (outlook, scouting, decision);
      legio_choose_post (outlook, scouting, decision);
    }
  return FALSE;
}

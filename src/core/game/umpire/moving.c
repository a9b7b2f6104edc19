/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/moving.h"

#include "core/game/engagement.h"
#include "core/game/umpire/morale.h"
#include "core/game/umpire/retreat.h"
#include "core/game/umpire/shooting.h"

static void
march (LegioUmpire *umpire, const LegioOrder *order, const LegioStride *end)
{
  LegioBody *body = &umpire->position->bodies[order->body];

  for (guint i = 0; i < order->n_legs; i++)
    {
      legio_umpire_turn (umpire, order->body, order->legs[i].facing);
      legio_umpire_note_step (umpire, LEGIO_EVENT_STEP, order->body,
                              i > 0 ? order->legs[i - 1].cell : body->cell, order->legs[i].cell);
    }
  if (order->n_legs > 0 && body->contacts != 0)
    {
      body->left_melee = TRUE;
      legio_position_disengage (umpire->position, order->body);
    }

  body->march = end->march;
  legio_umpire_stop (umpire, order->body, end->cell);
  legio_umpire_turn (umpire, order->body, end->facing);
}

/* Whether another attacker has reached the body already. */
static gboolean
is_held (const LegioPosition *position, int body, int attacker)
{
  const LegioBoard *board = &position->setup->board;

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int enemy = legio_body_enemy_towards (position, body, direction);

      if (enemy != LEGIO_NO_BODY && enemy != attacker &&
          position->bodies[enemy].attacked == legio_board_opposite (board, direction))
        return TRUE;
    }
  return FALSE;
}

gboolean
legio_body_shoots_at_attacker (const LegioPosition *position, int body, int attacker)
{
  return legio_body_defensive_fire (position, body, attacker).number > 0 &&
         !is_held (position, body, attacker);
}

static void
offer_evasion (LegioUmpire *umpire, int attacker, int target)
{
  LegioPosition *position = umpire->position;
  const LegioSide side = legio_body_side (position, target);
  const gboolean must = position->bodies[target].open && !position->bodies[attacker].open;
  LegioWay way;

  if (!legio_body_find_evasion (position, target, attacker, &way))
    {
      if (must)
        legio_umpire_destroy (umpire, target);
    }
  else if (!must && position->wants_asking[side])
    {
      position->awaiting = LEGIO_AWAIT_EVASION;
      position->asked = side;
      position->attacker = attacker;
      position->evader = target;
    }
  else if (must || position->bodies[target].standing.evades)
    legio_umpire_evade (umpire, target, &way);
}

static void
attack (LegioUmpire *umpire, int attacker, int target)
{
  LegioPosition *position = umpire->position;
  LegioBody *body = &position->bodies[attacker];
  const LegioValue shots = legio_body_defensive_fire (position, target, attacker);
  LegioEvent event = legio_umpire_event (umpire, LEGIO_EVENT_ATTACK, attacker);

  event.target = legio_umpire_refer (umpire, target);
  event.to = position->bodies[target].cell;
  legio_umpire_note (umpire, &event);
  body->attacked = (gint8) body->facing;
  body->attacking = body->halted = TRUE;

  if (position->bodies[target].evaded)
    {
      legio_umpire_destroy (umpire, target);
      return;
    }
  if (legio_body_shoots_at_attacker (position, target, attacker))
    {
      const LegioShot shot = legio_shot_new_defensive (position, target, attacker);

      legio_umpire_shoot (umpire, &shot);
    }
  if (body->attacking && (position->bodies[target].open || shots.kind == LEGIO_VALUE_NUMBER))
    offer_evasion (umpire, attacker, target);
}

void
legio_umpire_move (LegioUmpire *umpire, const LegioOrder *order)
{
  LegioGait gait;
  LegioStride end;
  int target;

  legio_gait_init (&gait, umpire->position, order->body);
  legio_gait_follow (&gait, order, &end, &target);
  if (target != LEGIO_NO_BODY && !legio_umpire_test_attack (umpire, order->body, target))
    return;

  if (order->kind == LEGIO_ORDER_MOVE)
    march (umpire, order, &end);
  if (target != LEGIO_NO_BODY)
    attack (umpire, order->body, target);
}

void
legio_umpire_answer_evasion (LegioUmpire *umpire, gboolean evades)
{
  LegioPosition *position = umpire->position;
  LegioWay way;

  if (evades && legio_body_find_evasion (position, position->evader, position->attacker, &way))
    legio_umpire_evade (umpire, position->evader, &way);
  position->awaiting = LEGIO_AWAIT_MOVES;
  position->asked = position->mover;
  position->attacker = position->evader = LEGIO_NO_BODY;
}

/* SPDX-License-Identifier: MIT */

#include "core/game/play.h"

#include "core/game/score.h"
#include "core/game/umpire/moving.h"
#include "core/game/umpire/phases.h"
#include "core/game/umpire/placing.h"
#include "core/game/umpire/skirmish.h"

#include <glib/gi18n.h>

#define WHILE(awaiting) (1U << LEGIO_AWAIT_##awaiting)
#define ANY_TIME (~0U)

static const struct {
  guint times;
  gboolean has_body;
} kinds[LEGIO_N_ORDER_KINDS] = {
  [LEGIO_ORDER_END] = { WHILE (DEPLOYMENT) | WHILE (TARGETS) | WHILE (MOVES) | WHILE (JOINERS) },
  [LEGIO_ORDER_PLACE] = { WHILE (DEPLOYMENT), TRUE },
  [LEGIO_ORDER_GO_FIRST] = { WHILE (FIRST) },
  [LEGIO_ORDER_MOVE] = { WHILE (MOVES), TRUE },
  [LEGIO_ORDER_ATTACK] = { WHILE (MOVES), TRUE },
  [LEGIO_ORDER_OPEN] = { WHILE (MOVES), TRUE },
  [LEGIO_ORDER_CLOSE] = { WHILE (MOVES), TRUE },
  [LEGIO_ORDER_EVADE] = { WHILE (EVASION) },
  [LEGIO_ORDER_AIM] = { ANY_TIME, TRUE },
  [LEGIO_ORDER_WILL_EVADE] = { ANY_TIME, TRUE },
  [LEGIO_ORDER_WILL_JOIN] = { ANY_TIME, TRUE },
  [LEGIO_ORDER_ASK_ME] = { ANY_TIME },
  [LEGIO_ORDER_CONCEDE] = { ANY_TIME },
};

gboolean
legio_order_has_body (LegioOrderKind kind)
{
  return kinds[kind].has_body;
}

static gboolean
is_on_board (const LegioBoard *board, int cell, int facing)
{
  return cell >= 0 && cell < board->n_cells && facing >= 0 && facing < board->n_facings;
}

static LegioRefusal
check_move (const LegioPosition *position, const LegioOrder *order)
{
  const LegioBoard *board = &position->setup->board;
  LegioGait gait;
  LegioStride end;
  int target;

  if (order->kind == LEGIO_ORDER_MOVE)
    {
      if (order->n_legs > LEGIO_MAX_LEGS)
        return LEGIO_REFUSED_TOO_FAR;
      for (guint i = 0; i < order->n_legs; i++)
        if (!is_on_board (board, order->legs[i].cell, order->legs[i].facing))
          return LEGIO_REFUSED_OFF_TABLE;
      if (!is_on_board (board, 0, order->facing))
        return LEGIO_REFUSED_OFF_TABLE;
    }

  legio_gait_init (&gait, position, order->body);
  return legio_gait_follow (&gait, order, &end, &target);
}

/* A target may be chosen before it can be shot at. */
static LegioRefusal
check_aim (const LegioPosition *position, const LegioOrder *order)
{
  if (legio_body_profile (position, order->body)->weapons->len == 0)
    return LEGIO_REFUSED_NO_MISSILES;
  if (order->aim > LEGIO_AIM_HOLD_FIRE)
    return LEGIO_REFUSED_NO_TARGET;
  if (order->target != LEGIO_NO_BODY &&
      (!legio_position_has (position, order->target) ||
       legio_body_side (position, order->target) == position->asked ||
       legio_body_profile (position, order->target)->commander))
    return LEGIO_REFUSED_NO_TARGET;
  return LEGIO_ALLOWED;
}

static LegioRefusal
check_body_order (const LegioPosition *position, const LegioOrder *order)
{
  const gboolean off_table =
      order->cell != LEGIO_NO_CELL && !is_on_board (&position->setup->board, order->cell, 0);

  if (!legio_position_has (position, order->body))
    return LEGIO_REFUSED_ABSENT;
  if (legio_body_side (position, order->body) != position->asked)
    return LEGIO_REFUSED_NOT_YOURS;

  switch (order->kind)
    {
    case LEGIO_ORDER_PLACE:
      return off_table ? LEGIO_REFUSED_OFF_TABLE
                       : legio_body_check_placing (position, order->body, order->cell);
    case LEGIO_ORDER_MOVE:
    case LEGIO_ORDER_ATTACK:
      return check_move (position, order);
    case LEGIO_ORDER_OPEN:
      return off_table ? LEGIO_REFUSED_OFF_TABLE
                       : legio_body_check_opening (position, order->body, order->cell);
    case LEGIO_ORDER_CLOSE:
      return legio_body_check_closing (position, order->body);
    case LEGIO_ORDER_AIM:
      return check_aim (position, order);
    default:
      return LEGIO_ALLOWED;
    }
}

LegioRefusal
legio_position_check (const LegioPosition *position, const LegioOrder *order)
{
  if (position->awaiting == LEGIO_AWAIT_NOTHING)
    return LEGIO_REFUSED_GAME_OVER;
  if (order->kind >= LEGIO_N_ORDER_KINDS ||
      (kinds[order->kind].times >> position->awaiting & 1) == 0)
    return LEGIO_REFUSED_NOT_NOW;
  return kinds[order->kind].has_body ? check_body_order (position, order) : LEGIO_ALLOWED;
}

static void
carry_out (LegioUmpire *umpire, const LegioOrder *order)
{
  LegioPosition *position = umpire->position;

  switch (order->kind)
    {
    case LEGIO_ORDER_PLACE:
      legio_position_place (position, order->body, order->cell);
      break;
    case LEGIO_ORDER_GO_FIRST:
      legio_umpire_choose_first (umpire, order->yes);
      break;
    case LEGIO_ORDER_MOVE:
    case LEGIO_ORDER_ATTACK:
      legio_umpire_move (umpire, order);
      break;
    case LEGIO_ORDER_OPEN:
      legio_umpire_open (umpire, order->body, order->cell);
      break;
    case LEGIO_ORDER_CLOSE:
      legio_umpire_close (umpire, order->body);
      break;
    case LEGIO_ORDER_EVADE:
      legio_umpire_answer_evasion (umpire, order->yes);
      break;
    case LEGIO_ORDER_AIM:
      position->bodies[order->body].standing.aim = order->aim;
      position->bodies[order->body].standing.target = (gint16) order->target;
      break;
    case LEGIO_ORDER_WILL_EVADE:
      position->bodies[order->body].standing.evades = order->yes != FALSE;
      break;
    case LEGIO_ORDER_WILL_JOIN:
      position->bodies[order->body].standing.joins = order->yes != FALSE;
      break;
    case LEGIO_ORDER_ASK_ME:
      position->wants_asking[position->asked] = order->yes != FALSE;
      break;
    case LEGIO_ORDER_CONCEDE:
      legio_position_concede (position, position->asked);
      break;
    default:
      legio_umpire_end_phase (umpire);
    }
}

static void
refuse (const LegioPosition *position, const LegioOrder *order, LegioRefusal refusal,
        GError **error)
{
  const gboolean named = order->kind < LEGIO_N_ORDER_KINDS && kinds[order->kind].has_body &&
                         order->body >= 0 && order->body < position->n_bodies;

  if (named)
    /* Translators: a unit's number, such as S7, its name, and why its order is refused. */
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, C_ ("refusal", "%s %s: %s"),
                 legio_body_name (position->setup, order->body, position->bodies[order->body].open),
                 legio_row_title (legio_body_profile (position, order->body)->row),
                 legio_refusal_describe (refusal));
  else
    g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, legio_refusal_describe (refusal));
}

gboolean
legio_position_apply (LegioPosition *position, const LegioOrder *order, const LegioDiceCup *cup,
                      GArray *events, GError **error)
{
  const LegioRefusal refusal = legio_position_check (position, order);
  g_auto (LegioUmpire) umpire = { position, position->setup, cup, events };

  if (refusal != LEGIO_ALLOWED)
    {
      refuse (position, order, refusal, error);
      return FALSE;
    }

  carry_out (&umpire, order);
  if (umpire.error == NULL)
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&umpire.error));
  return FALSE;
}

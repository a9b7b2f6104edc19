/* SPDX-License-Identifier: MIT */

#include "core/game/gait.h"

#include "core/game/reckoning.h"
#include "core/game/relevance.h"

static void
read_gait (LegioGait *gait, const LegioSetup *setup, LegioStance here)
{
  *gait = (LegioGait){
    .turning = (gint32) legio_stance_read (setup, LEGIO_GAME_TURNING, here).number,
    .backward_share = legio_stance_read (setup, LEGIO_GAME_BACKWARD, here).number,
    .may_attack = legio_stance_read (setup, LEGIO_GAME_MAY_ATTACK, here).number > 0,
  };

  for (guint i = 0; i < setup->n_surfaces; i++)
    {
      LegioStance there = here;
      LegioValue move;

      there.surface = i;
      move = legio_stance_read (setup, LEGIO_GAME_MOVE, there);
      gait->allowances[i] = gait->road_allowances[i] = (gint32) move.number;
      if (setup->surfaces[i].impassable || move.kind != LEGIO_VALUE_NUMBER)
        gait->impassable |= 1U << i;
      if (!setup->surfaces[i].road)
        continue;

      there.flags |= LEGIO_STANCE_OFF_ROAD;
      gait->allowances[i] = (gint32) legio_stance_read (setup, LEGIO_GAME_MOVE, there).number;
      gait->roads |= 1U << i;
    }
}

/* Where the setup keeps the gait for a stance, or NULL if that depends on more than its flags. */
static gpointer *
find_kept_gait (const LegioSetup *setup, LegioStance stance)
{
  static const guint tables[] = { LEGIO_GAME_TURNING, LEGIO_GAME_BACKWARD, LEGIO_GAME_MAY_ATTACK,
                                  LEGIO_GAME_MOVE };

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      const LegioRelevantParts *parts = &setup->relevances[tables[i]].own;

      if (parts->hits_lost || (parts->surface && tables[i] != LEGIO_GAME_MOVE))
        return NULL;
    }
  return &setup->gaits[stance.profile * LEGIO_GAITS_TO_A_PROFILE +
                       ((stance.flags & LEGIO_STANCE_SKIRMISHING) != 0) +
                       2 * ((stance.flags & LEGIO_STANCE_STAND_LOST) != 0) +
                       4 * ((stance.flags & LEGIO_STANCE_GENERAL) != 0)];
}

void
legio_gait_init (LegioGait *gait, const LegioPosition *position, int body)
{
  const LegioStance here = legio_body_stance (position, body);
  gpointer *kept = find_kept_gait (position->setup, here);
  const LegioGait *known = kept != NULL ? g_atomic_pointer_get (kept) : NULL;

  if (known != NULL)
    *gait = *known;
  else
    read_gait (gait, position->setup, here);
  if (known == NULL && kept != NULL)
    {
      gpointer copy = g_memdup2 (gait, sizeof *gait);

      if (!g_atomic_pointer_compare_and_exchange (kept, NULL, copy))
        g_free (copy);
    }

  gait->position = position;
  gait->body = body;
  gait->side = legio_body_side (position, body);
}

LegioStride
legio_gait_start (const LegioGait *gait)
{
  const LegioBody *body = &gait->position->bodies[gait->body];
  LegioStride stride = { body->march, body->cell, body->facing };

  stride.march.crossed |= 1U << gait->position->setup->cell_surfaces[body->cell];
  stride.allowance = legio_gait_allowance (gait, &stride.march);
  return stride;
}

int
legio_gait_allowance (const LegioGait *gait, const LegioMarch *march)
{
  /* A General may have fallen back on to ground that he cannot enter. It does not slow him. */
  const guint32 crossed = march->crossed & ~gait->impassable;
  const gint32 *figures =
      (march->crossed & ~gait->roads) == 0 ? gait->road_allowances : gait->allowances;
  int lowest = crossed != 0 ? G_MAXINT : gait->allowances[LEGIO_OPEN_GROUND];

  for (guint32 rest = crossed; rest != 0; rest &= rest - 1)
    lowest = MIN (lowest, figures[__builtin_ctz (rest)]);
  return march->backward
             ? MIN (lowest, legio_reckon_cells (lowest, gait->backward_share) * (int) LEGIO_POINT)
             : lowest;
}

int
legio_gait_left (const LegioGait *gait, const LegioMarch *march)
{
  return legio_gait_allowance (gait, march) - march->spent;
}

static inline LegioRefusal
check_cell (const LegioGait *gait, int cell, gboolean with_enemies)
{
  if (cell == LEGIO_NO_CELL)
    return LEGIO_REFUSED_OFF_TABLE;
  if (!legio_gait_can_enter (gait, cell))
    return LEGIO_REFUSED_IMPASSABLE;
  if (with_enemies && legio_position_enemy_at (gait->position, cell, gait->side) != LEGIO_NO_BODY)
    return LEGIO_REFUSED_ENEMY_CELL;
  return LEGIO_ALLOWED;
}

static inline LegioRefusal
check_way (const LegioGait *gait, int cell, int direction, gboolean with_enemies)
{
  const LegioBoard *board = &gait->position->setup->board;
  const gint16 *neighbours = board->cells[cell].neighbours;
  const LegioRefusal refusal = check_cell (gait, neighbours[direction], with_enemies);

  if (refusal == LEGIO_ALLOWED && legio_board_is_diagonal (board, direction) &&
      check_cell (gait, neighbours[direction - 1], with_enemies) != LEGIO_ALLOWED &&
      check_cell (gait, neighbours[legio_board_turn (board, direction, 1)], with_enemies) !=
          LEGIO_ALLOWED)
    return LEGIO_REFUSED_GAP;
  return refusal;
}

LegioRefusal
legio_gait_check_way (const LegioGait *gait, int cell, int direction)
{
  return check_way (gait, cell, direction, TRUE);
}

LegioRefusal
legio_gait_check_ground (const LegioGait *gait, int cell, int direction)
{
  return check_way (gait, cell, direction, FALSE);
}

static LegioRefusal
spend (LegioStride *stride, int cost)
{
  stride->march.spent += cost;
  if (stride->march.spent <= stride->allowance)
    return LEGIO_ALLOWED;
  return stride->march.backward ? LEGIO_REFUSED_TOO_FAR_BACKWARD : LEGIO_REFUSED_TOO_FAR;
}

LegioRefusal
legio_gait_turn (const LegioGait *gait, LegioStride *stride, int facing)
{
  const int points = legio_board_points (&gait->position->setup->board, stride->facing, facing);

  stride->facing = (gint16) facing;
  return points != 0 ? spend (stride, ABS (points) * gait->turning) : LEGIO_ALLOWED;
}

static gboolean
leaves_melee (const LegioGait *gait, const LegioStride *stride, int to)
{
  const LegioBoard *board = &gait->position->setup->board;
  const LegioBody *body = &gait->position->bodies[gait->body];

  for (int direction = 0; direction < board->n_facings; direction++)
    if ((body->contacts >> direction & 1) != 0 &&
        legio_board_direction (board, to, legio_board_neighbour (board, body->cell, direction)) !=
            LEGIO_NO_FACING)
      return FALSE;
  return stride->march.spent == 0 && stride->facing == body->facing;
}

LegioRefusal
legio_gait_step (const LegioGait *gait, LegioStride *stride, int direction)
{
  const LegioSetup *setup = gait->position->setup;
  const LegioBoard *board = &setup->board;
  const int points = ABS (legio_board_points (board, stride->facing, direction));
  const int to = legio_board_neighbour (board, stride->cell, direction);
  const LegioRefusal refusal = check_way (gait, stride->cell, direction, TRUE);
  const LegioMarch before = stride->march;

  if (refusal != LEGIO_ALLOWED)
    return refusal;
  if (points > 1 && points < board->n_facings / 2 - 1)
    return LEGIO_REFUSED_SIDEWAYS;
  if (stride->n_steps == 0 && gait->position->bodies[gait->body].contacts != 0 &&
      !leaves_melee (gait, stride, to))
    return LEGIO_REFUSED_LEAVING;

  stride->cell = (gint16) to;
  stride->n_steps++;
  stride->march.crossed |= 1U << setup->cell_surfaces[to];
  stride->march.backward |= points > 1;
  if (stride->march.crossed != before.crossed || stride->march.backward != before.backward)
    stride->allowance = legio_gait_allowance (gait, &stride->march);
  return spend (stride, legio_board_step_length (board, direction));
}

/* Whether some enemy has the cell directly ahead of it, and `target` does not. */
static gboolean
must_face_another (const LegioGait *gait, int cell, int target)
{
  const LegioPosition *position = gait->position;
  const LegioBoard *board = &position->setup->board;
  gboolean faced = FALSE;

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int enemy = legio_position_enemy_at (
          position, legio_board_neighbour (board, cell, direction), gait->side);

      if (enemy == LEGIO_NO_BODY ||
          position->bodies[enemy].facing != legio_board_opposite (board, direction))
        continue;
      if (enemy == target)
        return FALSE;
      faced = TRUE;
    }
  return faced;
}

static LegioRefusal
check_attack (const LegioGait *gait, int cell, int target)
{
  const LegioBody *body = &gait->position->bodies[gait->body];

  if (!gait->may_attack || legio_body_profile (gait->position, gait->body)->commander)
    return LEGIO_REFUSED_NEVER_ATTACKS;
  if (body->recovering)
    return LEGIO_REFUSED_RECOVERING;
  if (body->left_melee || body->contacts != 0)
    return LEGIO_REFUSED_LEFT_MELEE;
  if (body->failed_test)
    return LEGIO_REFUSED_FAILED_TEST;
  if (!legio_gait_can_enter (gait, gait->position->bodies[target].cell))
    return LEGIO_REFUSED_ENEMY_GROUND;
  return must_face_another (gait, cell, target) ? LEGIO_REFUSED_MUST_FACE : LEGIO_ALLOWED;
}

LegioRefusal
legio_gait_check_stop (const LegioGait *gait, const LegioStride *stride, int *target)
{
  const LegioPosition *position = gait->position;
  const gboolean commander = legio_body_profile (position, gait->body)->commander;
  const int occupant = legio_position_body_at (position, stride->cell);
  const int rival =
      commander ? legio_position_general_at (position, stride->cell, gait->side) : occupant;
  const int ahead = legio_board_neighbour (&position->setup->board, stride->cell, stride->facing);

  *target = LEGIO_NO_BODY;
  if (rival != LEGIO_NO_BODY && rival != gait->body && stride->n_steps > 0)
    return LEGIO_REFUSED_OCCUPIED;

  /* Neither a General with a unit nor a unit that turns in its melee makes an attack. */
  if (commander ? occupant != LEGIO_NO_BODY
                : stride->n_steps == 0 && position->bodies[gait->body].contacts != 0)
    return LEGIO_ALLOWED;

  *target = legio_position_enemy_at (position, ahead, gait->side);
  return *target != LEGIO_NO_BODY ? check_attack (gait, stride->cell, *target) : LEGIO_ALLOWED;
}

static LegioRefusal
follow_legs (const LegioGait *gait, const LegioOrder *order, LegioStride *stride)
{
  const LegioBoard *board = &gait->position->setup->board;
  LegioRefusal refusal = LEGIO_ALLOWED;

  if (order->n_legs == 0 && order->facing == stride->facing)
    return LEGIO_REFUSED_NO_MOVE;

  for (guint i = 0; i < order->n_legs && refusal == LEGIO_ALLOWED; i++)
    {
      const int direction = legio_board_direction (board, stride->cell, order->legs[i].cell);

      refusal = direction != LEGIO_NO_FACING ? legio_gait_turn (gait, stride, order->legs[i].facing)
                                             : LEGIO_REFUSED_NOT_NEIGHBOUR;
      if (refusal == LEGIO_ALLOWED)
        refusal = legio_gait_step (gait, stride, direction);
    }
  return refusal == LEGIO_ALLOWED ? legio_gait_turn (gait, stride, order->facing) : refusal;
}

LegioRefusal
legio_gait_follow (const LegioGait *gait, const LegioOrder *order, LegioStride *end, int *target)
{
  const LegioBody *body = &gait->position->bodies[gait->body];
  LegioRefusal refusal;

  *end = legio_gait_start (gait);
  *target = LEGIO_NO_BODY;
  if (body->halted)
    return LEGIO_REFUSED_HALTED;

  if (order->kind == LEGIO_ORDER_MOVE)
    refusal = follow_legs (gait, order, end);
  else
    refusal = body->contacts != 0 ? LEGIO_REFUSED_IN_MELEE : LEGIO_ALLOWED;
  if (refusal == LEGIO_ALLOWED)
    refusal = legio_gait_check_stop (gait, end, target);
  if (refusal == LEGIO_ALLOWED && order->kind == LEGIO_ORDER_ATTACK && *target == LEGIO_NO_BODY)
    return legio_body_profile (gait->position, gait->body)->commander
               ? LEGIO_REFUSED_NEVER_ATTACKS
               : LEGIO_REFUSED_NO_ENEMY_AHEAD;
  return refusal;
}

int
legio_body_fall_back_cells (const LegioPosition *position, int body)
{
  LegioStance stance = legio_body_stance (position, body);
  const LegioPoints share =
      legio_stance_read (position->setup, LEGIO_GAME_FALL_BACK, stance).number;

  stance.surface = LEGIO_OPEN_GROUND;
  return legio_reckon_cells (legio_stance_read (position->setup, LEGIO_GAME_MOVE, stance).number,
                             share);
}

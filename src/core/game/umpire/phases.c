/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/phases.h"

#include "core/game/engagement.h"
#include "core/game/score.h"
#include "core/game/umpire/melee.h"
#include "core/game/umpire/shooting.h"

#define INITIATIVE_DIE 10

/* A record whose dice have run out gives the same roll for ever. */
#define MAX_TIES 100

static void
ask (LegioPosition *position, LegioSide side, LegioAwait what)
{
  position->asked = side;
  position->awaiting = what;
}

static void
begin_moves (LegioPosition *position)
{
  position->phase = LEGIO_PHASE_MOVE;
  for (int i = 0; i < position->n_bodies; i++)
    position->bodies[i].halted = FALSE;
  LEGIO_FOREACH_BODY (i, position, position->mover)
    {
      position->bodies[i].recovering = position->bodies[i].fell_back;
      position->bodies[i].fell_back = FALSE;
    }
  ask (position, position->mover, LEGIO_AWAIT_MOVES);
}

static void
end_aiming (LegioUmpire *umpire, LegioSide side)
{
  LegioPosition *position = umpire->position;
  const LegioSide other = legio_side_other (position->mover);

  if (side == position->mover && position->wants_asking[other] &&
      legio_position_can_shoot (position, other))
    {
      ask (position, other, LEGIO_AWAIT_TARGETS);
      return;
    }

  legio_umpire_shoot_all (umpire);
  if (!legio_position_end_if_broken (position))
    begin_moves (position);
}

static void
begin_half (LegioUmpire *umpire, LegioSide mover)
{
  LegioPosition *position = umpire->position;

  position->mover = mover;
  position->phase = LEGIO_PHASE_SHOOT;
  if (legio_position_can_shoot (position, mover))
    ask (position, mover, LEGIO_AWAIT_TARGETS);
  else
    end_aiming (umpire, mover);
}

static void
begin_turn (LegioUmpire *umpire)
{
  LegioPosition *position = umpire->position;
  int *rolls = position->initiative;
  int ties = 0;

  position->turn++;
  position->phase = LEGIO_PHASE_SHOOT;
  if (position->turn > 1 && !umpire->setup->options.dice_each_turn)
    {
      begin_half (umpire, position->first);
      return;
    }

  do
    {
      rolls[LEGIO_SIDE_SOUTH] = legio_umpire_roll (umpire, INITIATIVE_DIE);
      rolls[LEGIO_SIDE_NORTH] = legio_umpire_roll (umpire, INITIATIVE_DIE);
    }
  while (rolls[LEGIO_SIDE_SOUTH] == rolls[LEGIO_SIDE_NORTH] && ++ties < MAX_TIES);
  ask (position,
       rolls[LEGIO_SIDE_SOUTH] > rolls[LEGIO_SIDE_NORTH] ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH,
       LEGIO_AWAIT_FIRST);
}

void
legio_umpire_choose_first (LegioUmpire *umpire, gboolean goes_first)
{
  LegioPosition *position = umpire->position;

  position->first = position->mover =
      goes_first ? position->asked : legio_side_other (position->asked);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      LegioEvent event = legio_umpire_event (umpire, LEGIO_EVENT_INITIATIVE, LEGIO_NO_BODY);

      event.side = side;
      event.roll = position->initiative[side];
      legio_umpire_note (umpire, &event);
    }
  begin_half (umpire, position->first);
}

static void
end_deployment (LegioUmpire *umpire)
{
  LegioPosition *position = umpire->position;

  LEGIO_FOREACH_BODY (body, position, position->asked)
    legio_umpire_note_plain (umpire, LEGIO_EVENT_DEPLOY, body);
  if (position->asked == LEGIO_SIDE_SOUTH)
    position->mover = position->asked = LEGIO_SIDE_NORTH;
  else
    begin_turn (umpire);
}

static void
forget_move (LegioBody *body)
{
  body->recovering = body->left_melee = body->passed_test = body->failed_test = FALSE;
  body->evaded = body->halted = FALSE;
  body->march = (LegioMarch){ 0 };
}

static void
fight_and_go_on (LegioUmpire *umpire)
{
  LegioPosition *position = umpire->position;

  legio_umpire_fight_all (umpire);
  for (int i = 0; i < position->n_bodies; i++)
    forget_move (&position->bodies[i]);

  if (legio_position_end_if_broken (position))
    return;
  if (position->mover == position->first)
    begin_half (umpire, legio_side_other (position->first));
  else if (position->turn < umpire->setup->options.turn_limit)
    begin_turn (umpire);
  else
    legio_position_end_at_night (position);
}

static gboolean
has_joiners (const LegioPosition *position, LegioSide side)
{
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (position);

  LEGIO_FOREACH_BODY (body, position, side)
    if (legio_engagement_may_join (engagement, body))
      return TRUE;
  return FALSE;
}

static void
end_moves (LegioUmpire *umpire)
{
  LegioPosition *position = umpire->position;
  const LegioSide other = legio_side_other (position->mover);

  if (legio_position_end_if_broken (position))
    return;

  position->phase = LEGIO_PHASE_MELEE;
  if (position->wants_asking[other] && has_joiners (position, other))
    ask (position, other, LEGIO_AWAIT_JOINERS);
  else
    fight_and_go_on (umpire);
}

void
legio_umpire_end_phase (LegioUmpire *umpire)
{
  if (umpire->position->awaiting == LEGIO_AWAIT_DEPLOYMENT)
    end_deployment (umpire);
  else if (umpire->position->awaiting == LEGIO_AWAIT_TARGETS)
    end_aiming (umpire, umpire->position->asked);
  else if (umpire->position->awaiting == LEGIO_AWAIT_MOVES)
    end_moves (umpire);
  else
    fight_and_go_on (umpire);
}

/* SPDX-License-Identifier: MIT */

#include "core/game/umpire/placing.h"

#include "core/game/gait.h"

/* The friend that must make way, or LEGIO_NO_BODY. */
static int
find_displaced (const LegioPosition *position, int body, int cell)
{
  const int other =
      legio_body_profile (position, body)->commander
          ? legio_position_general_at (position, cell, legio_body_side (position, body))
          : legio_position_body_at (position, cell);

  return other != body ? other : LEGIO_NO_BODY;
}

static gboolean
can_enter (const LegioPosition *position, int body, int cell)
{
  LegioGait gait;

  legio_gait_init (&gait, position, body);
  return legio_gait_can_enter (&gait, cell);
}

LegioRefusal
legio_body_check_placing (const LegioPosition *position, int body, int cell)
{
  const LegioSetup *setup = position->setup;
  const LegioSide side = legio_body_side (position, body);
  const int displaced = find_displaced (position, body, cell);

  if (cell == LEGIO_NO_CELL)
    return LEGIO_REFUSED_OFF_TABLE;
  if (!legio_setup_zone_contains (setup, side, cell))
    return LEGIO_REFUSED_OUTSIDE_ZONE;
  if (legio_position_enemy_at (position, cell, side) != LEGIO_NO_BODY ||
      legio_position_general_at (position, cell, legio_side_other (side)) != LEGIO_NO_BODY)
    return LEGIO_REFUSED_ENEMY_CELL;
  if (!can_enter (position, body, cell))
    return LEGIO_REFUSED_IMPASSABLE;
  if (displaced != LEGIO_NO_BODY && !can_enter (position, displaced, position->bodies[body].cell))
    return LEGIO_REFUSED_NO_SWAP;
  return LEGIO_ALLOWED;
}

static void
put_facing_enemy (LegioPosition *position, int body, int cell)
{
  legio_position_put (position, body, cell);
  position->bodies[body].facing = legio_board_face_edge (
      &position->setup->board, cell, legio_side_other (legio_body_side (position, body)));
}

void
legio_position_place (LegioPosition *position, int body, int cell)
{
  const int displaced = find_displaced (position, body, cell);
  const int from = position->bodies[body].cell;

  put_facing_enemy (position, body, cell);
  if (displaced != LEGIO_NO_BODY)
    put_facing_enemy (position, displaced, from);
}

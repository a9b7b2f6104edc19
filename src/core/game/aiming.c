/* SPDX-License-Identifier: MIT */

#include "core/game/aiming.h"

#include "core/game/disorder.h"
#include "core/game/sight.h"

/* What one shooter's aim depends on, read once for all its targets. */
typedef struct {
  const LegioPosition *position;
  int body;
  LegioStance stance;
  const GPtrArray *weapons;
  LegioPoints longest_range;
} Shooter;

gboolean
legio_body_is_engine (const LegioPosition *position, int body)
{
  return legio_body_read (position, body, LEGIO_GAME_CATAPULT).kind == LEGIO_VALUE_NUMBER;
}

static LegioPoints
read_for_weapon (const Shooter *shooter, guint table, guint weapon)
{
  const LegioQuery query = { table, shooter->stance, .weapon = shooter->weapons->pdata[weapon] };

  return legio_query_read (shooter->position->setup, &query).number;
}

static Shooter
read_shooter (const LegioPosition *position, int body)
{
  Shooter shooter = { position, body, legio_body_stance (position, body),
                      legio_body_profile (position, body)->weapons };

  shooter.stance.flags |= LEGIO_STANCE_FIRING;
  for (guint i = 0; i < shooter.weapons->len; i++)
    {
      const LegioPoints range = read_for_weapon (&shooter, LEGIO_GAME_RANGE, i);

      shooter.longest_range = MAX (shooter.longest_range, range);
    }
  return shooter;
}

LegioPoints
legio_body_range (const LegioPosition *position, int body)
{
  return read_shooter (position, body).longest_range;
}

static int
distance_to (const Shooter *shooter, int cell)
{
  return legio_board_distance (&shooter->position->setup->board,
                               shooter->position->bodies[shooter->body].cell, cell);
}

static LegioRefusal
check_weapon (const Shooter *shooter, guint weapon, int cell)
{
  const LegioBody *body = &shooter->position->bodies[shooter->body];
  int bearing;
  LegioPoints arc;

  if (distance_to (shooter, cell) > read_for_weapon (shooter, LEGIO_GAME_RANGE, weapon))
    return LEGIO_REFUSED_OUT_OF_RANGE;

  bearing = legio_board_bearing (&shooter->position->setup->board, body->cell, body->facing, cell);
  arc = read_for_weapon (shooter, bearing < 0 ? LEGIO_GAME_ARC_LEFT : LEGIO_GAME_ARC_RIGHT, weapon);
  if (bearing == 180 * LEGIO_DEGREE)
    arc = MAX (arc, read_for_weapon (shooter, LEGIO_GAME_ARC_LEFT, weapon));
  return ABS (bearing) * LEGIO_POINT <= arc * LEGIO_DEGREE ? LEGIO_ALLOWED
                                                           : LEGIO_REFUSED_OUT_OF_ARC;
}

static LegioRefusal
check_line (const Shooter *shooter, int cell)
{
  const LegioPosition *position = shooter->position;
  const LegioBody *body = &position->bodies[shooter->body];
  const int ahead = legio_board_neighbour (&position->setup->board, body->cell, body->facing);
  const LegioSide enemy = legio_side_other (legio_body_side (position, shooter->body));

  if (legio_body_is_engine (position, shooter->body))
    return LEGIO_ALLOWED;
  if (legio_position_enemy_at (position, ahead, enemy) != LEGIO_NO_BODY &&
      !legio_position_either_on_hill (position, body->cell, cell))
    return LEGIO_REFUSED_FRIEND_AHEAD;
  return legio_position_has_sight (position, body->cell, cell) ? LEGIO_ALLOWED
                                                               : LEGIO_REFUSED_OUT_OF_SIGHT;
}

static LegioRefusal
check_aim (const Shooter *shooter, int cell)
{
  if (shooter->weapons->len == 0)
    return LEGIO_REFUSED_NO_MISSILES;
  if (distance_to (shooter, cell) > shooter->longest_range)
    return LEGIO_REFUSED_OUT_OF_RANGE;

  for (guint i = 0; i < shooter->weapons->len; i++)
    if (check_weapon (shooter, i, cell) == LEGIO_ALLOWED)
      return check_line (shooter, cell);
  return LEGIO_REFUSED_OUT_OF_ARC;
}

LegioRefusal
legio_body_check_aim (const LegioPosition *position, int body, int cell)
{
  const Shooter shooter = read_shooter (position, body);

  return check_aim (&shooter, cell);
}

static LegioRefusal
check_shot (const Shooter *shooter, int target)
{
  const LegioPosition *position = shooter->position;

  if (!legio_position_has (position, target) || legio_body_profile (position, target)->commander ||
      legio_body_side (position, target) == legio_body_side (position, shooter->body))
    return LEGIO_REFUSED_NO_TARGET;
  if (position->bodies[shooter->body].contacts != 0)
    return LEGIO_REFUSED_IN_MELEE;
  if (position->bodies[target].contacts != 0)
    return LEGIO_REFUSED_TARGET_IN_MELEE;
  return check_aim (shooter, position->bodies[target].cell);
}

LegioRefusal
legio_body_check_shot (const LegioPosition *position, int shooter, int target)
{
  const Shooter reading = read_shooter (position, shooter);

  return check_shot (&reading, target);
}

static LegioStance
stance_towards (const LegioPosition *position, int one, int another, guint doing, guint met_with)
{
  LegioStance stance = legio_body_stance (position, one);
  g_auto (LegioCauses) causes = { 0 };

  legio_causes_init (&causes, position, one);
  legio_causes_add_foe (&causes, another, doing, met_with);
  stance.flags |= doing;
  stance.disorder = legio_causes_read (&causes);
  return stance;
}

/* A weapon is at long range over half of its own range, if the table has a figure for it there.
 * Javelins carried with a bow have none, since in the odds long range is beyond them. */
static LegioValue
read_with_weapon (const Shooter *shooter, guint weapon, int cell, LegioQuery *query)
{
  const LegioSetup *setup = shooter->position->setup;

  query->weapon = shooter->weapons->pdata[weapon];
  if (2 * (LegioPoints) distance_to (shooter, cell) >
      read_for_weapon (shooter, LEGIO_GAME_RANGE, weapon))
    {
      query->own.flags |= LEGIO_STANCE_LONG_RANGE;
      if (legio_query_read (setup, query).kind == LEGIO_VALUE_NONE)
        query->own.flags &= ~LEGIO_STANCE_LONG_RANGE;
    }
  return legio_query_read (setup, query);
}

static LegioShot
take_aim (const Shooter *shooter, int target, gboolean defensive)
{
  const LegioPosition *position = shooter->position;
  const int body = shooter->body;
  const int cell = position->bodies[target].cell;
  const guint own_flags = LEGIO_STANCE_FIRING | legio_body_approach_flag (position, body, target) |
                          legio_body_uphill_flag (position, body, target);
  const guint foe_flags =
      (defensive ? LEGIO_STANCE_IN_MELEE : 0) | legio_body_uphill_flag (position, target, body);
  const LegioQuery plain = legio_query_against (
      legio_body_is_engine (position, body) ? LEGIO_GAME_CATAPULT : LEGIO_GAME_SHOOTING,
      stance_towards (position, body, target, own_flags, foe_flags),
      stance_towards (position, target, body, foe_flags, own_flags));
  LegioShot shot = { body, target, plain };
  LegioPoints best = G_MININT64;

  for (guint i = 0; i < shooter->weapons->len; i++)
    if (defensive || check_weapon (shooter, i, cell) == LEGIO_ALLOWED)
      {
        LegioQuery query = plain;
        const LegioValue factor = read_with_weapon (shooter, i, cell, &query);

        if (factor.kind == LEGIO_VALUE_NUMBER && factor.number > best)
          {
            best = factor.number;
            shot.query = query;
          }
      }
  return shot;
}

LegioShot
legio_shot_new (const LegioPosition *position, int shooter, int target)
{
  const Shooter reading = read_shooter (position, shooter);

  return take_aim (&reading, target, FALSE);
}

LegioShot
legio_shot_new_defensive (const LegioPosition *position, int shooter, int attacker)
{
  const Shooter reading = read_shooter (position, shooter);

  return take_aim (&reading, attacker, TRUE);
}

static int
find_target (const Shooter *shooter, LegioAim aim)
{
  const LegioPosition *position = shooter->position;
  LegioPoints best_factor = G_MININT64;
  int best_distance = G_MAXINT;
  int best = LEGIO_NO_BODY;

  LEGIO_FOREACH_BODY (target, position,
                      legio_side_other (legio_body_side (position, shooter->body)))
    {
      const int distance = distance_to (shooter, position->bodies[target].cell);
      LegioPoints factor = 0;

      if ((aim == LEGIO_AIM_NEAREST && distance >= best_distance) ||
          check_shot (shooter, target) != LEGIO_ALLOWED)
        continue;
      if (aim == LEGIO_AIM_LIKELIEST)
        {
          const LegioShot shot = take_aim (shooter, target, FALSE);

          factor = legio_query_read (position->setup, &shot.query).number;
        }
      if (factor > best_factor || (factor == best_factor && distance < best_distance))
        {
          best = target;
          best_factor = factor;
          best_distance = distance;
        }
    }
  return best;
}

static gboolean
is_free_to_shoot (const LegioPosition *position, int body)
{
  return legio_body_profile (position, body)->weapons->len > 0 &&
         position->bodies[body].contacts == 0;
}

int
legio_body_choose_target (const LegioPosition *position, int shooter)
{
  const LegioStandingOrders *standing = &position->bodies[shooter].standing;
  Shooter reading;

  if (!is_free_to_shoot (position, shooter))
    return LEGIO_NO_BODY;

  reading = read_shooter (position, shooter);
  if (check_shot (&reading, standing->target) == LEGIO_ALLOWED)
    return standing->target;
  return standing->aim != LEGIO_AIM_HOLD_FIRE ? find_target (&reading, standing->aim)
                                              : LEGIO_NO_BODY;
}

gboolean
legio_position_can_shoot (const LegioPosition *position, LegioSide side)
{
  LEGIO_FOREACH_BODY (body, position, side)
    if (is_free_to_shoot (position, body))
      {
        const Shooter shooter = read_shooter (position, body);

        if (find_target (&shooter, LEGIO_AIM_NEAREST) != LEGIO_NO_BODY)
          return TRUE;
      }
  return FALSE;
}

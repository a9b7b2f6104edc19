/* SPDX-License-Identifier: MIT */

#include "core/game/advice/attacks.h"

#include "core/game/aiming.h"
#include "core/game/engagement.h"
#include "core/game/umpire/morale.h"
#include "core/game/umpire/moving.h"
#include "core/game/umpire/retreat.h"
#include "core/odds/odds.h"

#include <math.h>

/* Chances that differ by less than this are the same to a player. */
#define SAME_CHANCE 0.0005

static int
read_factor (const LegioSetup *setup, const LegioQuery *query)
{
  return MAX (legio_value_whole (legio_query_read (setup, query)), 0);
}

/* The umpire stops it there, since that sends an enemy General to one of his units. */
static void
suppose_arrived (LegioPosition *position, int body, const LegioStride *stride, gboolean attacks)
{
  LegioBody *own = &position->bodies[body];

  legio_umpire_stop (&(LegioUmpire){ .position = position, .setup = position->setup }, body,
                     stride->cell);
  own->facing = (guint8) stride->facing;
  own->march = stride->march;
  if (attacks)
    {
      own->attacked = (gint8) stride->facing;
      own->attacking = TRUE;
    }
}

static LegioResponse
find_response (const LegioPosition *position, int attacker, int target)
{
  const LegioBody *body = &position->bodies[target];
  gboolean can_evade;
  LegioWay way;

  if (body->evaded)
    return LEGIO_RESPONSE_IS_DESTROYED;
  if (legio_body_shoots_at_attacker (position, target, attacker))
    return LEGIO_RESPONSE_SHOOTS;
  if (!body->open)
    return legio_body_defensive_fire (position, target, attacker).kind == LEGIO_VALUE_NUMBER
               ? LEGIO_RESPONSE_CANNOT_FIGHT
               : LEGIO_RESPONSE_FIGHTS;

  can_evade = legio_body_find_evasion (position, target, attacker, &way);
  if (position->bodies[attacker].open)
    return can_evade ? LEGIO_RESPONSE_MAY_EVADE : LEGIO_RESPONSE_FIGHTS;
  return can_evade ? LEGIO_RESPONSE_EVADES : LEGIO_RESPONSE_IS_DESTROYED;
}

static void
read_first_round (const LegioPosition *position, LegioAttack *attack)
{
  const int bodies[LEGIO_N_ROLES] = { attack->attacker, attack->target };
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (position);
  g_autoptr (GArray) melee = legio_engagement_list_melee (engagement, attack->attacker);
  gint32 disorders[LEGIO_N_ROLES];

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      g_auto (LegioCauses) causes = { 0 };

      legio_engagement_find_causes (engagement, bodies[role], &causes);
      disorders[role] = legio_causes_read (&causes);
    }
  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      const LegioCombatRole other = legio_combat_role_other (role);

      attack->queries[role] = legio_engagement_query (engagement, bodies[role], disorders[role],
                                                      bodies[other], disorders[other]);
      attack->factors[role] = read_factor (position->setup, &attack->queries[role]);
    }
  attack->struck = engagement->targets[attack->target];
  attack->n_others = melee->len - LEGIO_N_ROLES;
}

/* The odds read disorder afresh in each round, which is right unless the position has more causes
 * than the two units show. */
static LegioFighter
make_fighter (const LegioSetup *setup, const LegioQuery *query, gboolean *disorder_is_fixed)
{
  LegioQuery alone = legio_query_against (LEGIO_GAME_DISORDER, query->own, query->foe);

  alone.own.disorder = alone.foe.disorder = LEGIO_DISORDER_UNREAD;
  if (legio_query_read (setup, &alone).number != query->own.disorder)
    {
      alone.own.disorder = query->own.disorder;
      *disorder_is_fixed = TRUE;
    }
  return (LegioFighter){ legio_stance_expand (setup, alone.own), alone.own.hits_lost };
}

static gboolean
is_same_fight (const LegioAttack *a, const LegioAttack *b)
{
  const LegioQuery *first = &a->queries[LEGIO_ATTACKER];
  const LegioQuery *second = &b->queries[LEGIO_ATTACKER];

  return a->response == b->response && memcmp (&first->own, &second->own, sizeof first->own) == 0 &&
         memcmp (&first->foe, &second->foe, sizeof first->foe) == 0;
}

/* Most attacks are the same fight as an `earlier` one, from another cell. */
static void
read_odds (const LegioSetup *setup, LegioAttack *attack, const GArray *earlier)
{
  LegioFight fight;
  LegioDuel duel = { 0 };

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    fight.fighters[role] = make_fighter (setup, &attack->queries[role], &attack->disorder_is_fixed);

  for (guint i = 0; i < earlier->len; i++)
    {
      const LegioAttack *other = &g_array_index (earlier, LegioAttack, i);

      if (other->has_odds && is_same_fight (attack, other))
        {
          attack->has_odds = TRUE;
          memcpy (attack->holds, other->holds, sizeof attack->holds);
          return;
        }
    }
  attack->has_odds = legio_odds_duel (&fight, &duel, NULL);
  memcpy (attack->holds, duel.holds, sizeof attack->holds);
}

/* `attack` has its bodies and its stride, and `after` is the position once it has arrived. */
static void
add_attack (GArray *attacks, LegioAttack attack, const LegioPosition *before,
            const LegioPosition *after)
{
  const LegioSetup *setup = before->setup;
  const LegioBody *target = &before->bodies[attack.target];
  LegioQuery test;

  attack.approach =
      legio_board_approach (&setup->board, target->cell, target->facing, attack.stride.cell);
  attack.goes_in = legio_body_find_attack_test (before, attack.attacker, attack.target, &test)
                       ? legio_percentile_chance (read_factor (setup, &test))
                       : 1;
  attack.response = find_response (after, attack.attacker, attack.target);
  if (attack.response == LEGIO_RESPONSE_IS_DESTROYED ||
      attack.response == LEGIO_RESPONSE_CANNOT_FIGHT)
    attack.holds[LEGIO_ATTACKER] = 1;
  else if (attack.response != LEGIO_RESPONSE_EVADES)
    {
      read_first_round (after, &attack);
      read_odds (setup, &attack, attacks);
    }
  g_array_append_val (attacks, attack);
}

/* `escort` may be NULL. */
static void
add_route (GArray *attacks, const LegioReach *reach, const LegioRoute *route,
           const LegioReach *escort)
{
  g_autoptr (LegioPosition) after = legio_position_copy (reach->gait.position);

  suppose_arrived (after, reach->gait.body, &route->stride, TRUE);
  if (escort != NULL && legio_reach_find (escort, route->stride.cell, LEGIO_NO_FACING) != NULL)
    legio_position_put (after, escort->gait.body, route->stride.cell);
  add_attack (attacks, (LegioAttack){ reach->gait.body, route->target, route->stride },
              reach->gait.position, after);
}

/* The route that ends next to the target, facing it in that direction; or NULL. */
static const LegioRoute *
find_approach (const LegioReach *reach, int target, int facing)
{
  const LegioPosition *position = reach->gait.position;
  const LegioBoard *board = &position->setup->board;
  const int cell = legio_board_neighbour (board, position->bodies[target].cell,
                                          legio_board_opposite (board, facing));

  return cell != LEGIO_NO_CELL ? legio_reach_find (reach, cell, facing) : NULL;
}

GArray *
legio_reach_list_attacks (const LegioReach *reach, gboolean with_general)
{
  const LegioPosition *position = reach->gait.position;
  const int general = legio_position_general_at (position, position->bodies[reach->gait.body].cell,
                                                 reach->gait.side);
  g_autoptr (LegioReach) escort =
      with_general && general != LEGIO_NO_BODY ? legio_reach_new (position, general) : NULL;
  GArray *attacks = g_array_new (FALSE, FALSE, sizeof (LegioAttack));

  LEGIO_FOREACH_BODY (target, position, legio_side_other (reach->gait.side))
    for (int facing = 0; facing < position->setup->board.n_facings; facing++)
      {
        const LegioRoute *route = find_approach (reach, target, facing);

        if (route != NULL && route->refusal == LEGIO_ALLOWED && route->target == target)
          add_route (attacks, reach, route, escort);
      }
  return attacks;
}

static LegioStride
stride_of (const LegioMove *move)
{
  return (LegioStride){ .cell = (gint16) move->cell,
                        .facing = (gint16) move->facing,
                        .march = move->march };
}

GArray *
legio_manoeuvre_list_attacks (const LegioPosition *position, const LegioManoeuvre *manoeuvre)
{
  g_autoptr (LegioPosition) after = legio_position_copy (position);
  GArray *attacks = g_array_new (FALSE, FALSE, sizeof (LegioAttack));

  for (guint i = 0; i < manoeuvre->moves->len; i++)
    {
      const LegioMove *move = &g_array_index (manoeuvre->moves, LegioMove, i);
      const LegioStride stride = stride_of (move);

      suppose_arrived (after, move->order.body, &stride, move->target != LEGIO_NO_BODY);
    }
  for (guint i = 0; i < manoeuvre->moves->len; i++)
    {
      const LegioMove *move = &g_array_index (manoeuvre->moves, LegioMove, i);

      if (move->target != LEGIO_NO_BODY)
        add_attack (attacks, (LegioAttack){ move->order.body, move->target, stride_of (move) },
                    position, after);
    }
  return attacks;
}

double
legio_attack_chance (const LegioAttack *attack)
{
  return attack->goes_in * attack->holds[LEGIO_ATTACKER];
}

static gboolean
is_better (const LegioAttack *a, const LegioAttack *b)
{
  if (fabs (legio_attack_chance (a) - legio_attack_chance (b)) >= SAME_CHANCE)
    return legio_attack_chance (a) > legio_attack_chance (b);
  return a->stride.march.spent < b->stride.march.spent;
}

const LegioAttack *
legio_attacks_find_best (const GArray *attacks, int target)
{
  const LegioAttack *best = NULL;

  for (guint i = 0; i < attacks->len; i++)
    {
      const LegioAttack *attack = &g_array_index (attacks, LegioAttack, i);

      if (attack->target == target && (best == NULL || is_better (attack, best)))
        best = attack;
    }
  return best;
}

const LegioAttack *
legio_attacks_find (const GArray *attacks, int cell, int facing)
{
  for (guint i = 0; i < attacks->len; i++)
    {
      const LegioAttack *attack = &g_array_index (attacks, LegioAttack, i);

      if (attack->stride.cell == cell && attack->stride.facing == facing)
        return attack;
    }
  return NULL;
}

LegioRefusal
legio_reach_explain_no_attack (const LegioReach *reach, int target)
{
  const LegioPosition *position = reach->gait.position;
  const LegioBody *body = &position->bodies[reach->gait.body];
  LegioRefusal refusal = LEGIO_REFUSED_TOO_FAR;

  if (body->halted)
    return LEGIO_REFUSED_HALTED;
  if (body->contacts != 0)
    return LEGIO_REFUSED_IN_MELEE;
  if (!reach->gait.may_attack || legio_body_profile (position, reach->gait.body)->commander)
    return LEGIO_REFUSED_NEVER_ATTACKS;

  /* A friend in the way says less than a rule against the attack itself. */
  for (int facing = 0; facing < position->setup->board.n_facings; facing++)
    {
      const LegioRoute *route = find_approach (reach, target, facing);

      if (route != NULL && (refusal == LEGIO_REFUSED_TOO_FAR || refusal == LEGIO_REFUSED_OCCUPIED))
        refusal = route->refusal;
    }
  return refusal;
}

double
legio_shot_chance (const LegioPosition *position, int shooter, int target)
{
  const LegioShot shot = legio_shot_new (position, shooter, target);
  const int factor = MIN (read_factor (position->setup, &shot.query), LEGIO_PERCENTILE_DIE);

  return 1 - pow (1 - legio_percentile_chance (factor), legio_body_stands (position, shooter));
}

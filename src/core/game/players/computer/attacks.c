/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/attacks.h"

#include "core/game/engagement.h"

#define APPROACH_FLAGS (LEGIO_STANCE_LEFT_FLANK | LEGIO_STANCE_RIGHT_FLANK | LEGIO_STANCE_REAR)

/* The shares of a stand in open order that a charge is worth, if the attacker has the move left to
 * follow it as it evades, and if it only drives it off. */
#define CAUGHT 0.9
#define DRIVEN_OFF 0.15

typedef struct {
  int body;
  int cell;
  LegioStance stance;
  int points_off_front; /* of the target */
} Attacker;

/* All who fight one body. */
typedef struct {
  LegioOutlook *outlook;
  const LegioPosition *position;
  int target;
  Attacker attackers[LEGIO_MAX_FACINGS];
  int n_attackers;
  LegioForce joiners;
} Melee;

/* Whether a body is in melee with the enemy in that direction, or has attacked it. */
static gboolean
engages (const LegioBody *body, int direction)
{
  return body->attacked == direction || (body->contacts >> direction & 1) != 0;
}

gboolean
legio_body_is_pinned (const LegioPosition *position, int body, int but)
{
  const LegioBoard *board = &position->setup->board;

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int other = legio_body_enemy_towards (position, body, direction);

      if (other != LEGIO_NO_BODY && other != but &&
          engages (&position->bodies[other], legio_board_opposite (board, direction)))
        return TRUE;
    }
  return FALSE;
}

/* Of a body in `cell`. Its strength and any General are left out, so that fewer figures are read.
 */
static LegioStance
fighting_stance (const LegioPosition *position, int body, int cell, int foe_cell)
{
  const LegioSetup *setup = position->setup;
  const LegioBody *state = &position->bodies[body];
  LegioStance stance =
      legio_plain_stance (legio_body_profile (position, body) - setup->profiles,
                          LEGIO_STANCE_IN_MELEE | legio_setup_uphill_flag (setup, cell, foe_cell) |
                              (state->open ? LEGIO_STANCE_SKIRMISHING : 0) |
                              (state->contacts != 0 ? LEGIO_STANCE_LATER_ROUND : 0));

  stance.surface = setup->cell_surfaces[cell];
  return stance;
}

static void
add_attacker (Melee *melee, int body, int cell, guint32 crossed)
{
  const LegioBoard *board = melee->outlook->board;
  const LegioBody *target = &melee->position->bodies[melee->target];
  const double *degrees = melee->outlook->powers[body].traits->degrees;
  const int points =
      legio_board_points (board, target->facing, legio_board_direction (board, target->cell, cell));
  LegioStance stance = fighting_stance (melee->position, body, cell, target->cell);

  for (; crossed != 0; crossed &= crossed - 1)
    if (degrees[__builtin_ctz (crossed)] > degrees[stance.surface])
      stance.surface = __builtin_ctz (crossed);
  if (melee->position->bodies[body].contacts == 0)
    stance.flags |= LEGIO_STANCE_ATTACKING;
  if (ABS (points) > 2)
    stance.flags |= LEGIO_STANCE_REAR;
  else if (ABS (points) == 2)
    stance.flags |= points < 0 ? LEGIO_STANCE_LEFT_FLANK : LEGIO_STANCE_RIGHT_FLANK;
  melee->attackers[melee->n_attackers++] = (Attacker){ body, cell, stance, ABS (points) };
}

static void
find_melee (Melee *melee, LegioOutlook *outlook, const LegioPosition *position, int target)
{
  melee->outlook = outlook;
  melee->position = position;
  melee->target = target;
  melee->n_attackers = 0;
  melee->joiners = (LegioForce){ 0 };
  for (int direction = 0; direction < outlook->board->n_facings; direction++)
    {
      const int body = legio_body_enemy_towards (position, target, direction);

      if (body != LEGIO_NO_BODY &&
          engages (&position->bodies[body], legio_board_opposite (outlook->board, direction)))
        add_attacker (melee, body, position->bodies[body].cell,
                      position->bodies[body].march.crossed);
    }
}

/* For the attackers' side. */
static LegioTrade
appraise (const Melee *melee)
{
  const LegioPosition *position = melee->position;
  LegioAppraiser *appraiser = melee->outlook->appraiser;
  const int cell = position->bodies[melee->target].cell;
  const Attacker *faced = &melee->attackers[0];
  LegioForce ours = { 0 };
  LegioForce theirs = melee->joiners;
  LegioQuery query;
  guint approach = 0;

  if (melee->n_attackers == 0)
    return (LegioTrade){ 0 };

  for (const Attacker *attacker = melee->attackers;
       attacker < melee->attackers + melee->n_attackers; attacker++)
    {
      query = legio_query_against (LEGIO_GAME_MELEE, attacker->stance,
                                   fighting_stance (position, melee->target, cell, attacker->cell));
      legio_force_add (&ours, appraiser, position, attacker->body, &query);
      approach = MAX (approach, attacker->stance.flags & APPROACH_FLAGS);
      if (attacker->points_off_front < faced->points_off_front)
        faced = attacker;
    }

  /* Whoever strikes its flank disorders it against the one that it faces. */
  query = legio_query_against (LEGIO_GAME_MELEE,
                               fighting_stance (position, melee->target, cell, faced->cell),
                               faced->stance);
  query.foe.flags = (query.foe.flags & ~APPROACH_FLAGS) | approach;
  legio_force_add (&theirs, appraiser, position, melee->target, &query);
  return legio_appraise_round (appraiser, &ours, &theirs);
}

/* The fighter to a defender's front, or a point to either side, or LEGIO_NO_BODY. */
static int
find_fighter_ahead (const LegioPosition *position, int defender)
{
  for (int points = -1; points <= 1; points++)
    {
      const int body = legio_body_enemy_towards (
          position, defender,
          legio_board_turn (&position->setup->board, position->bodies[defender].facing, points));

      if (body != LEGIO_NO_BODY && (position->bodies[body].contacts != 0 ||
                                    position->bodies[body].attacked != LEGIO_NO_FACING))
        return body;
    }
  return LEGIO_NO_BODY;
}

/* The defenders with nothing else to fight that will join in against an attacker. Against one that
 * is only thought of, those that another has drawn in already are left out. */
static void
add_joiners (Melee *melee, const Attacker *attacker, gboolean committed)
{
  const LegioPosition *position = melee->position;
  const LegioBoard *board = melee->outlook->board;

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int cell = legio_board_neighbour (board, attacker->cell, direction);
      const int enemy = legio_position_enemy_at (position, cell, position->asked);
      LegioQuery query;

      if (enemy == LEGIO_NO_BODY || enemy == melee->target ||
          ABS (legio_board_points (board, position->bodies[enemy].facing,
                                   legio_board_opposite (board, direction))) > 1 ||
          find_fighter_ahead (position, enemy) != (committed ? attacker->body : LEGIO_NO_BODY) ||
          legio_body_is_pinned (position, enemy, LEGIO_NO_BODY))
        continue;

      query = legio_query_against (LEGIO_GAME_MELEE,
                                   fighting_stance (position, enemy, cell, attacker->cell),
                                   attacker->stance);
      query.foe.flags &= ~APPROACH_FLAGS;
      legio_force_add_joiner (&melee->joiners, melee->outlook->appraiser, position, enemy, &query,
                              melee->outlook->weights->joiners);
    }
}

/* The harm that a defender would do anyway, by joining in against another attacker. */
static double
find_relief (LegioOutlook *outlook, const LegioPosition *position, int defender)
{
  const int victim = find_fighter_ahead (position, defender);
  const LegioBody *bodies = position->bodies;
  LegioForce force = { 0 };
  LegioQuery query;

  if (victim == LEGIO_NO_BODY)
    return 0;

  query = legio_query_against (
      LEGIO_GAME_MELEE,
      fighting_stance (position, defender, bodies[defender].cell, bodies[victim].cell),
      fighting_stance (position, victim, bodies[victim].cell, bodies[defender].cell));
  legio_force_add_joiner (&force, outlook->appraiser, position, defender, &query,
                          outlook->weights->joiners);
  return force.total / LEGIO_PERCENTILE_DIE * outlook->powers[victim].worth / bodies[victim].hits;
}

static LegioTrade
appraise_chase (const LegioOutlook *outlook, const LegioPosition *position,
                const LegioCharge *charge)
{
  const LegioPowers *target = &outlook->powers[charge->target];

  if (position->bodies[charge->target].evaded)
    return (LegioTrade){ target->worth };
  return (LegioTrade){ target->worth * (charge->stride.allowance - charge->stride.march.spent >=
                                                target->traits->evasion
                                            ? CAUGHT
                                            : DRIVEN_OFF) };
}

LegioTrade
legio_appraise_charge (LegioOutlook *outlook, const LegioGait *gait, const LegioCharge *charge)
{
  const LegioPosition *position = gait->position;
  const LegioBody *defender = &position->bodies[charge->target];
  const LegioPowers *target = &outlook->powers[charge->target];
  LegioTrade before = { 0 };
  LegioTrade after;
  Melee melee;

  if (defender->evaded || (defender->open && !position->bodies[gait->body].open))
    return appraise_chase (outlook, position, charge);

  find_melee (&melee, outlook, position, charge->target);
  for (int i = 0; i < melee.n_attackers; i++)
    add_joiners (&melee, &melee.attackers[i], TRUE);
  if (melee.n_attackers > 0)
    before = appraise (&melee);
  else
    before.loss = find_relief (outlook, position, charge->target);

  add_attacker (&melee, gait->body, charge->stride.cell, charge->stride.march.crossed);
  add_joiners (&melee, &melee.attackers[melee.n_attackers - 1], FALSE);
  after = appraise (&melee);
  if (target->range > 0 && !target->traits->may_attack && melee.n_attackers == 1 &&
      melee.attackers[0].points_off_front < 2 &&
      legio_body_defensive_fire (position, charge->target, gait->body).kind == LEGIO_VALUE_NUMBER)
    after.loss +=
        legio_appraise_shot (outlook->appraiser, target->kind, outlook->powers[gait->body].kind)[0];
  return (LegioTrade){ after.gain - before.gain, after.loss - before.loss };
}

LegioTrade
legio_appraise_staying (LegioOutlook *outlook, const LegioPosition *position, int body)
{
  LegioTrade theirs;
  Melee melee;

  find_melee (&melee, outlook, position, body);
  theirs = appraise (&melee);
  return (LegioTrade){ theirs.loss, theirs.gain };
}

double
legio_score_general (LegioOutlook *outlook, const LegioPosition *position, int general, int body)
{
  const int killing_roll = legio_rulebook_killing_roll (&position->setup->book);
  const double risk =
      outlook->powers[general].worth * (1 - legio_percentile_chance (killing_roll - 1));
  const int target = legio_body_enemy_towards (position, body, position->bodies[body].facing);
  LegioTrade before;
  LegioTrade after;
  Melee melee;
  double hit_worths = G_MINDOUBLE;

  if (target == LEGIO_NO_BODY || !engages (&position->bodies[body], position->bodies[body].facing))
    return 0;

  find_melee (&melee, outlook, position, target);
  before = appraise (&melee);
  for (Attacker *attacker = melee.attackers; attacker < melee.attackers + melee.n_attackers;
       attacker++)
    {
      hit_worths += outlook->powers[attacker->body].worth / position->bodies[attacker->body].hits;
      if (attacker->body == body)
        attacker->stance.flags |= LEGIO_STANCE_GENERAL;
    }
  after = appraise (&melee);
  return outlook->weights->leading *
             (legio_trade_score (outlook, after) - legio_trade_score (outlook, before)) -
         risk * after.loss / hit_worths;
}

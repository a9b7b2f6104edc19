/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/attacks.h"

#include "core/game/engagement.h"

#define APPROACH_FLAGS (LEGIO_STANCE_LEFT_FLANK | LEGIO_STANCE_RIGHT_FLANK | LEGIO_STANCE_REAR)

/* The share of a stand in open order that an attack is expected to catch. */
#define CAUGHT 0.3

typedef struct {
  int body;
  LegioStance stance;
  int points_off_front; /* of the target */
} Attacker;

/* All who fight one enemy. */
typedef struct {
  const LegioPosition *position;
  int target;
  Attacker attackers[LEGIO_MAX_FACINGS];
  int n_attackers;
  LegioForce joiners;
} Melee;

static guint
height_flag (const LegioSetup *setup, guint surface, guint other)
{
  return setup->surfaces[surface].height > setup->surfaces[other].height ? LEGIO_STANCE_UPHILL : 0;
}

static void
add_attacker (Melee *melee, int body, int cell)
{
  const LegioSetup *setup = melee->position->setup;
  const LegioBody *target = &melee->position->bodies[melee->target];
  const int points = legio_board_points (&setup->board, target->facing,
                                         legio_board_direction (&setup->board, target->cell, cell));
  LegioStance stance = legio_body_stance (melee->position, body);

  stance.surface = setup->cell_surfaces[cell];
  stance.flags &= ~(LEGIO_STANCE_STAND_LOST | LEGIO_STANCE_GENERAL);
  stance.flags |= LEGIO_STANCE_IN_MELEE |
                  height_flag (setup, stance.surface, setup->cell_surfaces[target->cell]) |
                  (melee->position->bodies[body].contacts != 0 ? LEGIO_STANCE_LATER_ROUND
                                                               : LEGIO_STANCE_ATTACKING);
  if (ABS (points) > 2)
    stance.flags |= LEGIO_STANCE_REAR;
  else if (ABS (points) == 2)
    stance.flags |= points < 0 ? LEGIO_STANCE_LEFT_FLANK : LEGIO_STANCE_RIGHT_FLANK;
  melee->attackers[melee->n_attackers++] = (Attacker){ body, stance, ABS (points) };
}

static Melee
find_melee (const LegioPosition *position, int target)
{
  const LegioBoard *board = &position->setup->board;
  Melee melee = { position, target };

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int body = legio_body_enemy_towards (position, target, direction);

      if (body != LEGIO_NO_BODY &&
          legio_body_engages (&position->bodies[body], legio_board_opposite (board, direction)))
        add_attacker (&melee, body, position->bodies[body].cell);
    }
  return melee;
}

static LegioStance
defending_stance (const LegioPosition *position, int body, LegioStance foe)
{
  LegioStance stance = legio_body_stance (position, body);

  stance.flags &= ~LEGIO_STANCE_STAND_LOST;
  stance.flags |= LEGIO_STANCE_IN_MELEE |
                  height_flag (position->setup, stance.surface, foe.surface) |
                  (position->bodies[body].contacts != 0 ? LEGIO_STANCE_LATER_ROUND : 0);
  return stance;
}

static void
appraise (LegioOutlook *outlook, const Melee *melee, double *our_loss, double *their_loss)
{
  const LegioPosition *position = melee->position;
  const Attacker *faced = &melee->attackers[0];
  LegioForce ours = { 0 };
  LegioForce theirs = melee->joiners;
  LegioStance foe;
  guint approach = 0;

  *our_loss = *their_loss = 0;
  if (melee->n_attackers == 0)
    return;

  for (const Attacker *attacker = melee->attackers;
       attacker < melee->attackers + melee->n_attackers; attacker++)
    {
      legio_force_add (&ours, position, attacker->body, attacker->stance,
                       defending_stance (position, melee->target, attacker->stance), 1);
      approach = MAX (approach, attacker->stance.flags & APPROACH_FLAGS);
      if (attacker->points_off_front < faced->points_off_front)
        faced = attacker;
    }

  /* Whoever strikes its flank disorders it against the one that it faces. */
  foe = faced->stance;
  foe.flags = (foe.flags & ~APPROACH_FLAGS) | approach;
  legio_force_add (&theirs, position, melee->target,
                   defending_stance (position, melee->target, foe), foe, 1);
  legio_appraise_round (outlook->appraiser, &ours, &theirs, our_loss, their_loss);
}

static double
score (LegioOutlook *outlook, const Melee *melee)
{
  double our_loss;
  double their_loss;

  appraise (outlook, melee, &our_loss, &their_loss);
  return their_loss - outlook->weights->caution * our_loss;
}

/* The defenders that have the last attacker's cell to their front, and nothing else to fight. */
static void
add_joiners (const LegioOutlook *outlook, Melee *melee, int cell)
{
  const LegioPosition *position = melee->position;
  const LegioBoard *board = &position->setup->board;
  const Attacker *attacker = &melee->attackers[melee->n_attackers - 1];
  LegioStance foe = attacker->stance;

  foe.flags &= ~APPROACH_FLAGS;
  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int enemy = legio_position_enemy_at (
          position, legio_board_neighbour (board, cell, direction), position->asked);

      if (enemy != LEGIO_NO_BODY && enemy != melee->target &&
          ABS (legio_board_points (board, position->bodies[enemy].facing,
                                   legio_board_opposite (board, direction))) <= 1 &&
          find_melee (position, enemy).n_attackers == 0)
        legio_force_add (&melee->joiners, position, enemy, defending_stance (position, enemy, foe),
                         foe, outlook->weights->joiners);
    }
}

LegioTrade
legio_appraise_route (LegioOutlook *outlook, const LegioGait *gait, const LegioRoute *route)
{
  const LegioPosition *position = gait->position;
  Melee melee = find_melee (position, route->target);
  LegioTrade before;
  LegioTrade after;

  if (position->bodies[route->target].evaded)
    return (LegioTrade){ outlook->powers[route->target].worth };
  if (position->bodies[route->target].open && !position->bodies[gait->body].open)
    return (LegioTrade){ CAUGHT * outlook->powers[route->target].worth };

  appraise (outlook, &melee, &before.loss, &before.gain);
  add_attacker (&melee, gait->body, route->stride.cell);
  add_joiners (outlook, &melee, route->stride.cell);
  appraise (outlook, &melee, &after.loss, &after.gain);
  if (legio_body_profile (position, route->target)->weapons->len > 0 &&
      outlook->powers[route->target].charge == 0 && melee.n_attackers == 1 &&
      melee.attackers[0].points_off_front < 2 &&
      legio_body_defensive_fire (position, route->target, gait->body).kind == LEGIO_VALUE_NUMBER)
    after.loss += legio_appraise_shot (outlook->appraiser, position, route->target, gait->body);
  return (LegioTrade){ after.gain - before.gain, after.loss - before.loss };
}

double
legio_score_general (LegioOutlook *outlook, const LegioPosition *position, int general, int body)
{
  const LegioSetup *setup = position->setup;
  const int killing_roll = legio_rulebook_threshold (&setup->book, LEGIO_GAME_GENERAL_RISK);
  const double risk =
      legio_body_hit_worth (position, general) * (1 - legio_percentile_chance (killing_roll - 1));
  const int target = legio_body_enemy_towards (position, body, position->bodies[body].facing);
  Melee melee;
  double our_loss;
  double their_loss;
  double before;
  double worth = 0;

  if (target == LEGIO_NO_BODY ||
      !legio_body_engages (&position->bodies[body], position->bodies[body].facing))
    return 0;

  melee = find_melee (position, target);
  before = score (outlook, &melee);
  for (int i = 0; i < melee.n_attackers; i++)
    {
      worth += legio_body_hit_worth (position, melee.attackers[i].body);
      if (melee.attackers[i].body == body)
        melee.attackers[i].stance.flags |= LEGIO_STANCE_GENERAL;
    }
  appraise (outlook, &melee, &our_loss, &their_loss);
  return score (outlook, &melee) - before - risk * our_loss / MAX (worth, G_MINDOUBLE);
}

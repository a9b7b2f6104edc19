/* SPDX-License-Identifier: MIT */

#include "core/game/engagement.h"

/* The order in which a body turns to the enemies around it. */
typedef enum {
  PRIORITY_FRONT,
  PRIORITY_LEFT_FRONT,
  PRIORITY_RIGHT_FRONT,
  PRIORITY_FLANK,
  PRIORITY_REAR,
  N_PRIORITIES,
} Priority;

static Priority
priority_of (const LegioPosition *position, int body, int direction)
{
  const int points =
      legio_board_points (&position->setup->board, position->bodies[body].facing, direction);

  if (points == 0)
    return PRIORITY_FRONT;
  if (ABS (points) == 1)
    return points < 0 ? PRIORITY_LEFT_FRONT : PRIORITY_RIGHT_FRONT;
  return ABS (points) == 2 ? PRIORITY_FLANK : PRIORITY_REAR;
}

/* `directions` has a bit for each in which there is an enemy to choose. */
static int
pick (const LegioPosition *position, int body, guint directions)
{
  Priority best_priority = N_PRIORITIES;
  int best = LEGIO_NO_BODY;

  for (int direction = 0; directions >> direction != 0; direction++)
    if ((directions >> direction & 1) != 0)
      {
        const Priority priority = priority_of (position, body, direction);
        const int enemy = legio_body_enemy_towards (position, body, direction);

        if (priority < best_priority || (priority == best_priority && enemy < best))
          {
            best_priority = priority;
            best = enemy;
          }
      }
  return best;
}

/* The directions of the enemy fighters around a defender. */
typedef struct {
  guint in_front;
  guint fighting_it; /* or still in melee with it */
} Neighbours;

static Neighbours
find_neighbours (const LegioEngagement *engagement, int defender, const gboolean *available)
{
  const LegioPosition *position = engagement->position;
  Neighbours found = { 0 };

  for (int direction = 0; direction < position->setup->board.n_facings; direction++)
    {
      const int enemy = legio_body_enemy_towards (position, defender, direction);

      if (enemy == LEGIO_NO_BODY || engagement->targets[enemy] == LEGIO_NO_BODY ||
          (available != NULL && !available[enemy]))
        continue;
      if (priority_of (position, defender, direction) < PRIORITY_FLANK)
        found.in_front |= 1U << direction;
      if (engagement->targets[enemy] == defender ||
          (position->bodies[defender].contacts >> direction & 1) != 0)
        found.fighting_it |= 1U << direction;
    }
  return found;
}

int
legio_engagement_choose (const LegioEngagement *engagement, int defender, const gboolean *available)
{
  const Neighbours neighbours = find_neighbours (engagement, defender, available);

  return pick (engagement->position, defender, neighbours.in_front | neighbours.fighting_it);
}

LegioValue
legio_body_defensive_fire (const LegioPosition *position, int defender, int attacker)
{
  LegioQuery query =
      legio_query_against (LEGIO_GAME_DEFENSIVE_FIRE, legio_body_stance (position, defender),
                           legio_body_stance (position, attacker));

  query.own.flags |= LEGIO_STANCE_IN_MELEE;
  query.foe.flags |= LEGIO_STANCE_IN_MELEE | LEGIO_STANCE_ATTACKING |
                     legio_body_approach_flag (position, attacker, defender);
  return legio_query_read (position->setup, &query);
}

gboolean
legio_engagement_may_join (const LegioEngagement *engagement, int body)
{
  const LegioPosition *position = engagement->position;
  Neighbours neighbours;

  if (legio_body_side (position, body) == position->mover ||
      legio_body_profile (position, body)->commander)
    return FALSE;

  neighbours = find_neighbours (engagement, body, NULL);
  return neighbours.in_front != 0 && neighbours.fighting_it == 0 &&
         legio_body_defensive_fire (position, body, pick (position, body, neighbours.in_front))
                 .kind != LEGIO_VALUE_NUMBER;
}

static int
choose_for_mover (const LegioPosition *position, int body)
{
  const LegioBody *fighter = &position->bodies[body];
  const int ahead = legio_body_enemy_towards (position, body, fighter->facing);

  if (fighter->contacts == 0 && fighter->attacked == LEGIO_NO_FACING)
    return LEGIO_NO_BODY;
  return ahead != LEGIO_NO_BODY ? ahead : pick (position, body, fighter->contacts);
}

LegioEngagement *
legio_engagement_new (const LegioPosition *position)
{
  LegioEngagement *engagement =
      g_malloc (sizeof (LegioEngagement) + sizeof (int) * position->n_bodies);

  engagement->position = position;
  for (int body = 0; body < position->n_bodies; body++)
    engagement->targets[body] = LEGIO_NO_BODY;

  LEGIO_FOREACH_BODY (body, position, position->mover)
    engagement->targets[body] = choose_for_mover (position, body);
  LEGIO_FOREACH_BODY (body, position, legio_side_other (position->mover))
    if (!legio_body_profile (position, body)->commander &&
        (find_neighbours (engagement, body, NULL).fighting_it != 0 ||
         (position->bodies[body].standing.joins && legio_engagement_may_join (engagement, body))))
      engagement->targets[body] = legio_engagement_choose (engagement, body, NULL);
  return engagement;
}

void
legio_engagement_free (LegioEngagement *engagement)
{
  g_free (engagement);
}

/* The enemy in that direction, if either fights the other. */
static int
find_opponent (const LegioEngagement *engagement, int body, int direction)
{
  const int enemy = legio_body_enemy_towards (engagement->position, body, direction);

  if (enemy != LEGIO_NO_BODY &&
      (engagement->targets[body] == enemy || engagement->targets[enemy] == body))
    return enemy;
  return LEGIO_NO_BODY;
}

static int
compare_bodies (gconstpointer a, gconstpointer b)
{
  return *(const int *) a - *(const int *) b;
}

GArray *
legio_engagement_list_melee (const LegioEngagement *engagement, int body)
{
  g_autofree gboolean *listed = g_new0 (gboolean, engagement->position->n_bodies);
  GArray *bodies = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_val (bodies, body);
  listed[body] = TRUE;
  for (guint i = 0; i < bodies->len; i++)
    for (int direction = 0; direction < engagement->position->setup->board.n_facings; direction++)
      {
        const int opponent = find_opponent (engagement, g_array_index (bodies, int, i), direction);

        if (opponent != LEGIO_NO_BODY && !listed[opponent])
          {
            listed[opponent] = TRUE;
            g_array_append_val (bodies, opponent);
          }
      }
  g_array_sort (bodies, compare_bodies);
  return bodies;
}

/* What a body does to one opponent. It disorders only one that it strikes, is disordered only by
 * the ground of the one that it attacked, and is in a later round only with one that it fought. */
static guint
flags_for_disorder (const LegioEngagement *engagement, int one, int another)
{
  const LegioPosition *position = engagement->position;
  const LegioBody *own = &position->bodies[one];
  const int direction =
      legio_board_direction (&position->setup->board, own->cell, position->bodies[another].cell);
  guint flags = LEGIO_STANCE_IN_MELEE | legio_body_uphill_flag (position, one, another);

  if (engagement->targets[one] == another)
    flags |= legio_body_approach_flag (position, one, another);
  if (own->attacked == direction)
    flags |= LEGIO_STANCE_ATTACKING;
  if (direction != LEGIO_NO_FACING && (own->contacts >> direction & 1) != 0)
    flags |= LEGIO_STANCE_LATER_ROUND;
  return flags;
}

void
legio_engagement_find_causes (const LegioEngagement *engagement, int body, LegioCauses *causes)
{
  legio_causes_init (causes, engagement->position, body);
  legio_causes_add_march (causes);
  for (int direction = 0; direction < engagement->position->setup->board.n_facings; direction++)
    {
      const int foe = find_opponent (engagement, body, direction);

      if (foe != LEGIO_NO_BODY)
        legio_causes_add_foe (causes, foe, flags_for_disorder (engagement, body, foe),
                              flags_for_disorder (engagement, foe, body));
    }
}

static LegioStance
stance_in_melee (const LegioPosition *position, int one, int another, gint32 disorder)
{
  LegioStance stance = legio_body_stance (position, one);

  stance.disorder = disorder;
  stance.flags |= LEGIO_STANCE_IN_MELEE | legio_body_uphill_flag (position, one, another) |
                  legio_body_approach_flag (position, one, another);
  if (position->bodies[one].attacking)
    stance.flags |= LEGIO_STANCE_ATTACKING;
  if (position->bodies[one].contacts != 0)
    stance.flags |= LEGIO_STANCE_LATER_ROUND;
  return stance;
}

LegioQuery
legio_engagement_query (const LegioEngagement *engagement, int body, gint32 disorder, int foe,
                        gint32 foe_disorder)
{
  return legio_query_against (LEGIO_GAME_MELEE,
                              stance_in_melee (engagement->position, body, foe, disorder),
                              stance_in_melee (engagement->position, foe, body, foe_disorder));
}

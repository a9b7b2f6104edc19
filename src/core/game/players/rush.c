/* SPDX-License-Identifier: MIT */

/* `rush` moves its units nearest first, each by the shortest way to the nearest enemy, and takes
 * the attack that costs least movement. Its engines and its units in melee stand. Its General moves
 * last, to the unit that was nearest to him as the phase began. In all else it is `hold`. */

#include "core/game/aiming.h"
#include "core/game/players/distance-field.h"
#include "core/game/players/player.h"
#include "core/game/reach.h"

#include <glib/gi18n.h>

typedef struct {
  int body;
  int urgency; /* the lowest moves first */
  int follows; /* for a General: his unit */
} Mover;

/* The plan of one move phase. */
typedef struct {
  guint turn;
  LegioSide side;
  GArray *movers;     /* of Mover: those that are still to move, the next one last */
  GHashTable *fields; /* the distances to the enemy, by the surfaces that a body cannot enter */
} Memory;

static gpointer
new_memory (const LegioSetup *setup)
{
  Memory *memory = g_new0 (Memory, 1);

  memory->movers = g_array_new (FALSE, FALSE, sizeof (Mover));
  memory->fields = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  return memory;
}

static void
free_memory (gpointer data)
{
  Memory *memory = data;

  g_array_unref (memory->movers);
  g_hash_table_unref (memory->fields);
  g_free (memory);
}

static int
compare_movers (gconstpointer a, gconstpointer b)
{
  const Mover *first = a;
  const Mover *second = b;

  return first->urgency != second->urgency ? second->urgency - first->urgency
                                           : second->body - first->body;
}

static void
plan_phase (Memory *memory, const LegioPosition *position)
{
  memory->turn = position->turn;
  memory->side = position->mover;
  g_array_set_size (memory->movers, 0);
  g_hash_table_remove_all (memory->fields);

  LEGIO_FOREACH_BODY (body, position, position->mover)
    {
      const int cell = position->bodies[body].cell;
      const int enemy =
          legio_position_find_nearest (position, cell, legio_side_other (position->mover));
      Mover mover = { body, LEGIO_NO_WAY, LEGIO_NO_BODY };

      if (enemy == LEGIO_NO_BODY || position->bodies[body].contacts != 0 ||
          legio_body_is_engine (position, body))
        continue;
      if (legio_body_profile (position, body)->commander)
        mover.follows = legio_position_find_nearest (position, cell, position->mover);
      else
        mover.urgency =
            legio_board_distance (&position->setup->board, cell, position->bodies[enemy].cell);
      g_array_append_val (memory->movers, mover);
    }
  g_array_sort (memory->movers, compare_movers);
}

static const LegioRoute *
find_cheapest_attack (const LegioReach *reach)
{
  const LegioRoute *best = NULL;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);

      if (route->refusal == LEGIO_ALLOWED && route->target != LEGIO_NO_BODY &&
          (best == NULL || route->stride.march.spent < best->stride.march.spent))
        best = route;
    }
  return best;
}

/* The route that leaves the least to go, counting the turns to face that way. NULL to stand. */
static const LegioRoute *
find_nearest_stop (const LegioReach *reach, const int *distances)
{
  const LegioSetup *setup = reach->gait.position->setup;
  const LegioRoute *best = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);
      const LegioStride *end = &route->stride;
      int to_go = distances[end->cell];

      if ((i > 0 && route->refusal != LEGIO_ALLOWED) || to_go > least)
        continue;

      to_go += reach->gait.turning *
               legio_ways_count_points (
                   &setup->board, legio_distance_field_ways (setup, NULL, distances, end->cell),
                   end->facing);
      if (to_go < least ||
          (to_go == least && best != NULL && end->march.spent < best->stride.march.spent))
        {
          least = to_go;
          best = i > 0 ? route : NULL;
        }
    }
  return best;
}

static const LegioRoute *
follow (const LegioReach *reach, int unit)
{
  const LegioPosition *position = reach->gait.position;
  g_autofree int *distances = legio_distance_field_new (&position->setup->board);

  if (!legio_position_has (position, unit))
    return NULL;

  distances[position->bodies[unit].cell] = 0;
  legio_distance_field_spread (&reach->gait, NULL, distances);
  return find_nearest_stop (reach, distances);
}

static const int *
find_distances (Memory *memory, const LegioGait *gait)
{
  int *distances = g_hash_table_lookup (memory->fields, GUINT_TO_POINTER (gait->impassable));

  if (distances == NULL)
    {
      distances = g_new (int, gait->position->setup->board.n_cells);
      legio_distance_field_aim (gait, NULL, NULL, distances);
      g_hash_table_insert (memory->fields, GUINT_TO_POINTER (gait->impassable), distances);
    }
  return distances;
}

/* A body stays next in the plan while it attacks: it may fail its test, or its target may evade. */
static gboolean
move_next (Memory *memory, const LegioPosition *position, LegioOrder *order)
{
  const Mover mover = g_array_index (memory->movers, Mover, memory->movers->len - 1);
  g_autoptr (LegioReach) reach =
      legio_position_has (position, mover.body) ? legio_reach_new (position, mover.body) : NULL;
  const LegioRoute *route = reach != NULL ? find_cheapest_attack (reach) : NULL;

  if (route == NULL)
    g_array_set_size (memory->movers, memory->movers->len - 1);
  if (route == NULL && reach != NULL && reach->routes->len > 0)
    route = legio_body_profile (position, mover.body)->commander
                ? follow (reach, mover.follows)
                : find_nearest_stop (reach, find_distances (memory, &reach->gait));
  if (route != NULL)
    *order = legio_reach_order (reach, route);
  return route != NULL;
}

static LegioOrder
decide (gpointer data, const LegioPosition *position)
{
  Memory *memory = data;
  LegioOrder order;

  if (position->awaiting != LEGIO_AWAIT_MOVES)
    return legio_hold_player.decide (NULL, position);

  if (memory->turn != position->turn || memory->side != position->mover)
    plan_phase (memory, position);
  while (memory->movers->len > 0)
    if (move_next (memory, position, &order))
      return order;

  memory->turn = 0;
  return (LegioOrder){ LEGIO_ORDER_END };
}

const LegioPlayer legio_rush_player = {
  .id = "rush",
  .name = N_ ("Rush"),
  .summary = N_ ("Sends every unit straight at the nearest enemy"),
  .new_memory = new_memory,
  .free_memory = free_memory,
  .decide = decide,
};

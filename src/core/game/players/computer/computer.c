/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/computer.h"

#include "core/battlefield/deploy.h"
#include "core/game/aiming.h"
#include "core/game/players/computer/attacks.h"
#include "core/game/players/computer/stations.h"
#include "core/game/players/distance-field.h"

#include <glib/gi18n.h>

const LegioWeights legio_steady_weights = {
  .advance = 0.02,
  .impatience = 0.008,
  .danger = 0.4,
  .outnumbered = 0.45,
  .flank = 0.4,
  .opportunity = 0.1,
  .shooting = 2,
  .exposure = 0.1,
  .line = 0.01,
  .ground = 0.03,
  .heading = 0.01,
  .joiners = 0.9,
  .eagerness = 0,
  .caution = 1,
};

/* A unit is deployed elsewhere if its way to the enemy is this much longer than the direct one. */
#define LONG_DETOUR (3 * LEGIO_POINT)

typedef struct {
  int body;
  int urgency;     /* the lowest goes first */
  gboolean waited; /* it has once let the others go first, to see who else attacks */
} Task;

typedef struct {
  LegioOutlook *outlook;
  guint turn; /* this and the next two are those of the phase that is planned */
  LegioSide mover;
  LegioAwait awaiting;
  GArray *tasks; /* of Task: the bodies that are still to be given orders, the next one last */
} Memory;

gpointer
legio_computer_new_memory (const LegioSetup *setup, const LegioWeights *weights)
{
  Memory *memory = g_new0 (Memory, 1);

  memory->outlook = legio_outlook_new (setup, weights);
  memory->awaiting = LEGIO_AWAIT_NOTHING;
  memory->tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  return memory;
}

static gpointer
new_memory (const LegioSetup *setup)
{
  return legio_computer_new_memory (setup, &legio_steady_weights);
}

static void
free_memory (gpointer data)
{
  Memory *memory = data;

  legio_outlook_free (memory->outlook);
  g_array_unref (memory->tasks);
  g_free (memory);
}

static int
compare_tasks (gconstpointer a, gconstpointer b)
{
  const Task *first = a;
  const Task *second = b;

  return first->urgency != second->urgency ? second->urgency - first->urgency
                                           : second->body - first->body;
}

static int
distance_to_enemy (const LegioPosition *position, int cell)
{
  const int enemy =
      legio_position_find_nearest (position, cell, legio_side_other (position->asked));

  return enemy != LEGIO_NO_BODY
             ? legio_board_distance (&position->setup->board, cell, position->bodies[enemy].cell)
             : 0;
}

/* The nearest to the enemy go first, and Generals last. */
static void
plan_phase (Memory *memory, const LegioPosition *position)
{
  memory->turn = position->turn;
  memory->mover = position->mover;
  memory->awaiting = position->awaiting;
  if (position->awaiting != LEGIO_AWAIT_TARGETS)
    legio_outlook_update (memory->outlook, position);

  g_array_set_size (memory->tasks, 0);
  LEGIO_FOREACH_BODY (body, position, position->asked)
    {
      Task task = { body };

      if (position->awaiting == LEGIO_AWAIT_MOVES)
        task.urgency = legio_body_profile (position, body)->commander
                           ? LEGIO_NO_WAY
                           : distance_to_enemy (position, position->bodies[body].cell);
      g_array_append_val (memory->tasks, task);
    }
  g_array_sort (memory->tasks, compare_tasks);
}

/* A unit that is boxed in goes to the nearest free cell that is not. */
static gboolean
deploy (Memory *memory, const LegioPosition *position, int body, LegioOrder *order)
{
  const LegioBoard *board = &position->setup->board;
  const int from = position->bodies[body].cell;
  const int *distances;
  int least;
  LegioGait gait;

  legio_gait_init (&gait, position, body);
  distances = legio_outlook_distances (memory->outlook, &gait);
  least = distances[from] - distance_to_enemy (position, from);
  if (least <= LONG_DETOUR || !gait.may_attack)
    return FALSE;

  *order = (LegioOrder){ LEGIO_ORDER_PLACE, body, from };
  for (int cell = 0; cell < board->n_cells; cell++)
    if (legio_board_rows_from_edge (board, cell, gait.side) <
            legio_battle_count_deployment_rows (position->setup->battle) &&
        legio_position_body_at (position, cell) == LEGIO_NO_BODY &&
        legio_gait_can_enter (&gait, cell) &&
        legio_position_general_at (position, cell, legio_side_other (gait.side)) == LEGIO_NO_BODY)
      {
        const int cost = distances[cell] - distance_to_enemy (position, cell) +
                         legio_board_distance (board, from, cell) / 4;

        if (cost < least)
          {
            least = cost;
            order->cell = cell;
          }
      }
  return order->cell != from;
}

/* The enemy that a hit would cost most, and of two such the weaker. */
static gboolean
aim (Memory *memory, const LegioPosition *position, int body, LegioOrder *order)
{
  double best = 0;
  int range;

  if (legio_body_profile (position, body)->weapons->len == 0 ||
      position->bodies[body].contacts != 0)
    return FALSE;

  range = (int) legio_body_read (position, body, LEGIO_GAME_RANGE).number;
  *order = (LegioOrder){ LEGIO_ORDER_AIM, body, .target = position->bodies[body].standing.target };
  LEGIO_FOREACH_BODY (enemy, position, legio_side_other (position->asked))
    if (!legio_body_profile (position, enemy)->commander &&
        legio_board_distance (&position->setup->board, position->bodies[body].cell,
                              position->bodies[enemy].cell) <= range)
      {
        const double weakness = 2 - (double) position->bodies[enemy].hits /
                                        legio_body_profile (position, enemy)->strength.hits;
        const double worth =
            legio_appraise_shot (memory->outlook->appraiser, position, body, enemy) * weakness;

        if (worth > best && legio_body_check_shot (position, body, enemy) == LEGIO_ALLOWED)
          {
            best = worth;
            order->target = enemy;
          }
      }
  return order->target != position->bodies[body].standing.target;
}

/* Lower is better: just behind one of his units, and the nearer the enemy the better. In a cell of
 * his own nothing can hurt him. */
static int
rank_post (const LegioPosition *position, int cell)
{
  const int unit = legio_position_find_nearest (position, cell, position->asked);
  const int to_enemy = distance_to_enemy (position, cell);
  int unit_cell;

  if (unit == LEGIO_NO_BODY || position->bodies[unit].cell == cell)
    return LEGIO_NO_WAY;

  unit_cell = position->bodies[unit].cell;
  return to_enemy + 2 * legio_board_distance (&position->setup->board, cell, unit_cell) +
         (to_enemy < distance_to_enemy (position, unit_cell) + LEGIO_POINT ? LEGIO_NO_WAY / 2 : 0);
}

/* He joins the melee that he helps most, if any is worth the risk. */
static const LegioRoute *
lead (LegioOutlook *outlook, const LegioReach *reach)
{
  const LegioPosition *position = reach->gait.position;
  g_autofree guint8 *seen = g_new0 (guint8, position->setup->board.n_cells);
  const LegioRoute *best = NULL;
  double best_score = -G_MAXDOUBLE;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);
      const int cell = route->stride.cell;
      double score;
      int unit;

      if (seen[cell] || (i > 0 && route->refusal != LEGIO_ALLOWED))
        continue;

      seen[cell] = TRUE;
      unit = legio_position_body_at (position, cell);
      score = unit != LEGIO_NO_BODY
                  ? legio_score_general (outlook, position, reach->gait.body, unit)
                  : 0;
      if (score <= 0)
        score = -rank_post (position, cell);
      if (score > best_score)
        {
          best_score = score;
          best = route;
        }
    }
  return best;
}

/* With nobody to its front, it turns to the foe that it can face soonest. */
static const LegioRoute *
turn_in_melee (const LegioReach *reach)
{
  const LegioBody *body = &reach->gait.position->bodies[reach->gait.body];

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);

      if (route->stride.n_steps == 0 && (body->contacts >> route->stride.facing & 1) != 0)
        return route;
    }
  return NULL;
}

static const LegioRoute *
find_best_attack (LegioOutlook *outlook, const LegioReach *reach, double *best_score)
{
  const LegioRoute *best = NULL;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);
      double score;

      if (route->refusal != LEGIO_ALLOWED || route->target == LEGIO_NO_BODY || route->beaten)
        continue;

      score = legio_score_attack (outlook, &reach->gait, route);
      if (best == NULL || score > *best_score)
        {
          *best_score = score;
          best = route;
        }
    }
  return best;
}

/* Puts a task after all the rest but the Generals'. */
static void
postpone (Memory *memory, Task task)
{
  guint place = 0;

  while (place < memory->tasks->len &&
         g_array_index (memory->tasks, Task, place).urgency == LEGIO_NO_WAY)
    place++;
  task.waited = TRUE;
  g_array_insert_val (memory->tasks, place, task);
}

static gboolean
move (Memory *memory, const LegioPosition *position, Task task, LegioOrder *order)
{
  LegioOutlook *outlook = memory->outlook;
  g_autoptr (LegioReach) reach = legio_reach_new (position, task.body);
  const LegioRoute *route;
  LegioStation station;
  double score = 0;

  if (reach->routes->len == 0)
    return FALSE;

  if (legio_body_profile (position, task.body)->commander)
    route = lead (outlook, reach);
  else if (position->bodies[task.body].contacts != 0)
    route = turn_in_melee (reach);
  else
    {
      route = find_best_attack (outlook, reach, &score);
      station = legio_find_station (outlook, reach);
      score += (outlook->weights->eagerness + outlook->advance) * outlook->powers[task.body].worth;
      if (route != NULL && score > station.standing)
        {
          /* It has another go if it fails its test, or if its target evades. */
          g_array_append_val (memory->tasks, task);
          *order = legio_reach_order (reach, route);
          return TRUE;
        }
      if (route != NULL && !task.waited)
        {
          postpone (memory, task);
          return FALSE;
        }
      route = station.route;
    }

  if (route == NULL || route == legio_reach_route (reach, 0))
    return FALSE;
  *order = legio_reach_order (reach, route);
  return TRUE;
}

static gboolean
do_next_task (Memory *memory, const LegioPosition *position, LegioOrder *order)
{
  const Task task = g_array_index (memory->tasks, Task, memory->tasks->len - 1);

  g_array_set_size (memory->tasks, memory->tasks->len - 1);
  if (!legio_position_has (position, task.body))
    return FALSE;
  if (position->awaiting == LEGIO_AWAIT_DEPLOYMENT)
    return deploy (memory, position, task.body, order);
  if (position->awaiting == LEGIO_AWAIT_TARGETS)
    return aim (memory, position, task.body, order);
  return move (memory, position, task, order);
}

static LegioOrder
decide (gpointer data, const LegioPosition *position)
{
  Memory *memory = data;
  LegioOrder order;

  if (position->awaiting != LEGIO_AWAIT_DEPLOYMENT && position->awaiting != LEGIO_AWAIT_TARGETS &&
      position->awaiting != LEGIO_AWAIT_MOVES)
    return legio_hold_player.decide (NULL, position);

  if (memory->turn != position->turn || memory->mover != position->mover ||
      memory->awaiting != position->awaiting)
    plan_phase (memory, position);
  while (memory->tasks->len > 0)
    if (do_next_task (memory, position, &order))
      return order;

  memory->awaiting = LEGIO_AWAIT_NOTHING;
  return (LegioOrder){ LEGIO_ORDER_END };
}

const LegioPlayer legio_computer_player = {
  .id = "computer",
  .name = N_ ("Computer"),
  .summary = N_ ("Keeps its line, picks its fights and looks for flanks"),
  .new_memory = new_memory,
  .free_memory = free_memory,
  .decide = decide,
};

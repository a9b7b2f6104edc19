/* SPDX-License-Identifier: MIT */

#include "core/game/reach.h"

/* Indexes of routes are stored one higher, so that 0 is none. */
#define NO_ROUTE 0

static LegioRoute *
route_at (const LegioReach *reach, int stored)
{
  return &g_array_index (reach->routes, LegioRoute, stored - 1);
}

static int *
first_route (const LegioReach *reach, int cell, int facing)
{
  return &reach->first_routes[cell * LEGIO_MAX_FACINGS + facing];
}

static gboolean
is_as_good (const LegioRoute *a, const LegioRoute *b)
{
  const LegioMarch *march = &a->stride.march;

  return march->spent <= b->stride.march.spent && march->backward <= b->stride.march.backward &&
         (march->crossed & ~b->no_worse) == 0;
}

static void
offer (LegioReach *reach, const LegioStride *stride, int previous)
{
  int *first = first_route (reach, stride->cell, stride->facing);
  LegioRoute route = { *stride, .previous = previous, .next_alike = *first };

  for (guint32 i = 0, rest = stride->march.crossed; rest != 0; i++, rest >>= 1)
    if ((rest & 1) != 0)
      route.no_worse |= reach->no_worse[i];

  for (int other = *first; other != NO_ROUTE; other = route_at (reach, other)->next_alike)
    {
      LegioRoute *rival = route_at (reach, other);

      if (is_as_good (rival, &route))
        return;
      rival->beaten |= is_as_good (&route, rival);
    }

  route.refusal = legio_gait_check_stop (&reach->gait, stride, &route.target);
  g_array_append_val (reach->routes, route);
  *first = (int) reach->routes->len;
}

/* Most steps and turns lead where a route is as good already. This finds those before the rules are
 * asked, from the least that they could cost. */
static inline gboolean
is_hopeless (const LegioReach *reach, int stored, int cell, int facing, int cost, gboolean backward)
{
  const int first = *first_route (reach, cell, facing);
  LegioRoute next;

  if (first == NO_ROUTE)
    return FALSE;

  next = *route_at (reach, stored);
  next.stride.march.spent += cost;
  next.stride.march.backward |= backward;
  next.no_worse |= reach->no_worse[reach->gait.position->setup->cell_surfaces[cell]];
  return is_as_good (route_at (reach, first), &next);
}

/* Straight on and a point to either side, or the same backward. */
static void
extend_by_steps (LegioReach *reach, int stored, const LegioStride *from, gboolean backward,
                 int left)
{
  static const int veers[] = { 0, 1, -1 };
  const LegioBoard *board = &reach->gait.position->setup->board;
  const int heading = backward ? legio_board_opposite (board, from->facing) : from->facing;

  for (guint i = 0; i < G_N_ELEMENTS (veers) && left >= LEGIO_POINT; i++)
    {
      const int direction = legio_board_turn (board, heading, veers[i]);
      const int cell = legio_board_neighbour (board, from->cell, direction);
      const int length = legio_board_step_length (board, direction);
      LegioStride stride = *from;

      if (length <= left && cell != LEGIO_NO_CELL &&
          !is_hopeless (reach, stored, cell, from->facing, length, backward) &&
          legio_gait_step (&reach->gait, &stride, direction) == LEGIO_ALLOWED)
        offer (reach, &stride, stored);
    }
}

static void
extend (LegioReach *reach, int stored)
{
  const LegioBoard *board = &reach->gait.position->setup->board;
  const LegioStride from = route_at (reach, stored)->stride;
  const int left = legio_gait_left (&reach->gait, &from.march);

  if (from.n_steps < LEGIO_MAX_LEGS && left >= LEGIO_POINT)
    {
      extend_by_steps (reach, stored, &from, FALSE, left);
      extend_by_steps (reach, stored, &from, TRUE,
                       legio_gait_left (&reach->gait, &(LegioMarch){ from.march.spent,
                                                                     from.march.crossed, TRUE }));
    }

  for (int points = -1; points <= 1 && left >= reach->gait.turning; points += 2)
    {
      const int facing = legio_board_turn (board, from.facing, points);
      LegioStride stride = from;

      if (!is_hopeless (reach, stored, from.cell, facing, reach->gait.turning, FALSE) &&
          legio_gait_turn (&reach->gait, &stride, facing) == LEGIO_ALLOWED)
        offer (reach, &stride, stored);
    }
}

static gboolean
is_no_worse (const LegioReach *reach, guint surface, guint than)
{
  const LegioGait *gait = &reach->gait;

  return (gait->impassable >> than & 1) == 0 &&
         (gait->roads >> surface & 1) >= (gait->roads >> than & 1) &&
         gait->allowances[surface] >= gait->allowances[than] &&
         gait->road_allowances[surface] >=
             MAX (gait->road_allowances[than], gait->allowances[than]) &&
         reach->disorders[surface] <= reach->disorders[than];
}

static void
compare_surfaces (LegioReach *reach)
{
  const LegioSetup *setup = reach->gait.position->setup;
  LegioStance stance = legio_body_stance (reach->gait.position, reach->gait.body);

  for (stance.surface = 0; stance.surface < setup->n_surfaces; stance.surface++)
    reach->disorders[stance.surface] =
        (gint32) legio_stance_read (setup, LEGIO_GAME_TERRAIN_DISORDER, stance).number;
  for (guint than = 0; than < setup->n_surfaces; than++)
    for (guint i = 0; i < setup->n_surfaces; i++)
      if (i == than || is_no_worse (reach, i, than))
        reach->no_worse[than] |= 1U << i;
}

LegioReach *
legio_reach_new (const LegioPosition *position, int body)
{
  LegioReach *reach = g_new0 (LegioReach, 1);
  LegioStride start;

  legio_gait_init (&reach->gait, position, body);
  reach->routes = g_array_sized_new (FALSE, FALSE, sizeof (LegioRoute), 256);
  reach->first_routes = g_new0 (int, (gsize) position->setup->board.n_cells *LEGIO_MAX_FACINGS);
  if (position->bodies[body].halted)
    return reach;

  compare_surfaces (reach);
  start = legio_gait_start (&reach->gait);
  offer (reach, &start, NO_ROUTE);
  for (int stored = 1; stored <= (int) reach->routes->len; stored++)
    if (!route_at (reach, stored)->beaten)
      extend (reach, stored);
  return reach;
}

void
legio_reach_free (LegioReach *reach)
{
  g_array_unref (reach->routes);
  g_free (reach->first_routes);
  g_free (reach);
}

static gint32
worst_disorder (const LegioReach *reach, guint32 crossed)
{
  gint32 worst = 0;

  for (guint i = 0; crossed != 0; i++, crossed >>= 1)
    if ((crossed & 1) != 0)
      worst = MAX (worst, reach->disorders[i]);
  return worst;
}

/* What makes one route better than another, the weightiest first. Lower is better. */
typedef struct {
  gint64 faults[5];
} Rank;

static Rank
rank_route (const LegioReach *reach, const LegioRoute *route)
{
  const LegioGait *gait = &reach->gait;
  const int present = gait->position->bodies[gait->body].facing;

  return (Rank){ {
      route->refusal != LEGIO_ALLOWED,
      route->target != LEGIO_NO_BODY,
      worst_disorder (reach, route->stride.march.crossed),
      ABS (legio_board_points (&gait->position->setup->board, present, route->stride.facing)),
      -legio_gait_left (gait, &route->stride.march),
  } };
}

static gboolean
outranks (const Rank *a, const Rank *b)
{
  for (guint i = 0; i < G_N_ELEMENTS (a->faults); i++)
    if (a->faults[i] != b->faults[i])
      return a->faults[i] < b->faults[i];
  return FALSE;
}

const LegioRoute *
legio_reach_find (const LegioReach *reach, int cell, int facing)
{
  const LegioRoute *best = NULL;
  Rank best_rank = { { G_MAXINT64 } };

  for (int way = 0; way < reach->gait.position->setup->board.n_facings; way++)
    for (int stored = facing == way || facing == LEGIO_NO_FACING ? *first_route (reach, cell, way)
                                                                 : NO_ROUTE;
         stored != NO_ROUTE; stored = route_at (reach, stored)->next_alike)
      {
        const Rank rank = rank_route (reach, route_at (reach, stored));

        if (outranks (&rank, &best_rank))
          {
            best = route_at (reach, stored);
            best_rank = rank;
          }
      }
  return best;
}

LegioOrder
legio_reach_order (const LegioReach *reach, const LegioRoute *route)
{
  LegioOrder order = { route->previous != NO_ROUTE ? LEGIO_ORDER_MOVE : LEGIO_ORDER_ATTACK,
                       reach->gait.body, .facing = route->stride.facing,
                       .n_legs = route->stride.n_steps };

  for (; route->previous != NO_ROUTE; route = route_at (reach, route->previous))
    if (route_at (reach, route->previous)->stride.n_steps != route->stride.n_steps)
      order.legs[route->stride.n_steps - 1] =
          (LegioLeg){ route->stride.cell, route->stride.facing };
  return order;
}

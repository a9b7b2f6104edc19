/* SPDX-License-Identifier: MIT */

#include "core/game/reach.h"

/* Indexes of routes are stored one higher, so that 0 is none. */
#define NO_ROUTE 0

#define USUAL_ROUTES 512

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

/* The array of routes is kept longer than they need until the search is over. */
typedef struct {
  LegioReach *reach;
  const LegioBoard *board;
  const guint8 *cell_surfaces;
  int n_routes;

  /* The surfaces that the last route crossed, and what it could have done backward. */
  guint32 crossed;
  int backward_allowance;
} Search;

/* Whether a route is as good as a march that could have crossed `no_worse` at no more cost. */
static inline gboolean
is_as_good (const LegioRoute *route, int spent, gboolean backward, guint32 no_worse)
{
  const LegioMarch *march = &route->stride.march;

  return (march->spent <= spent) & (march->backward <= backward) &
         ((march->crossed & ~no_worse) == 0);
}

static inline void
offer (Search *search, const LegioStride *stride, guint32 no_worse, int previous)
{
  LegioReach *reach = search->reach;
  int *first = first_route (reach, stride->cell, stride->facing);
  LegioRoute *route;

  if (search->n_routes == (int) reach->routes->len)
    g_array_set_size (reach->routes, 2 * reach->routes->len);
  route = route_at (reach, search->n_routes + 1);
  route->stride = *stride;
  for (int other = *first; other != NO_ROUTE; other = route_at (reach, other)->next_alike)
    {
      LegioRoute *rival = route_at (reach, other);

      if (is_as_good (rival, stride->march.spent, stride->march.backward, no_worse))
        return;
      rival->beaten |= is_as_good (route, rival->stride.march.spent, rival->stride.march.backward,
                                   rival->no_worse);
    }

  route->previous = previous;
  route->next_alike = *first;
  route->no_worse = no_worse;
  route->beaten = FALSE;
  route->refusal = legio_gait_check_stop (&reach->gait, stride, &route->target);
  *first = ++search->n_routes;
}

/* Most steps and turns lead where a route is as good already. This finds those before the rules are
 * asked, from the least that they could cost. */
static inline gboolean
is_hopeless (const LegioReach *reach, int cell, int facing, int spent, gboolean backward,
             guint32 no_worse)
{
  const int first = *first_route (reach, cell, facing);

  return first != NO_ROUTE && is_as_good (route_at (reach, first), spent, backward, no_worse);
}

/* Straight on and a point to either side, or the same backward. */
static inline void
extend_by_steps (Search *search, int stored, const LegioRoute *route, gboolean backward,
                 int allowance)
{
  static const int veers[] = { 0, 1, -1 };
  const LegioBoard *board = search->board;
  const LegioReach *reach = search->reach;
  const LegioStride *from = &route->stride;
  const int heading = backward ? legio_board_opposite (board, from->facing) : from->facing;

  for (guint i = 0; i < G_N_ELEMENTS (veers); i++)
    {
      const int direction = legio_board_turn (board, heading, veers[i]);
      const int cell = legio_board_neighbour (board, from->cell, direction);
      const int spent = from->march.spent + legio_board_step_length (board, direction);
      LegioStride stride;
      guint32 no_worse;

      if (spent > allowance || cell == LEGIO_NO_CELL)
        continue;

      no_worse = route->no_worse | reach->no_worse[search->cell_surfaces[cell]];
      if (is_hopeless (reach, cell, from->facing, spent, from->march.backward | backward, no_worse))
        continue;

      stride = *from;
      if (legio_gait_step (&reach->gait, &stride, direction) == LEGIO_ALLOWED)
        offer (search, &stride, no_worse, stored);
    }
}

static int
find_backward_allowance (Search *search, guint32 crossed)
{
  if (crossed != search->crossed)
    {
      search->crossed = crossed;
      search->backward_allowance =
          legio_gait_allowance (&search->reach->gait, &(LegioMarch){ 0, crossed, TRUE });
    }
  return search->backward_allowance;
}

static void
extend (Search *search, int stored)
{
  const LegioGait *gait = &search->reach->gait;
  const LegioRoute route = *route_at (search->reach, stored);
  const LegioStride *from = &route.stride;
  const int spent = from->march.spent;

  if (from->n_steps < LEGIO_MAX_LEGS && spent + LEGIO_POINT <= from->allowance)
    {
      const int backward_allowance = find_backward_allowance (search, from->march.crossed);

      extend_by_steps (search, stored, &route, FALSE, from->allowance);
      if (spent + LEGIO_POINT <= backward_allowance)
        extend_by_steps (search, stored, &route, TRUE, backward_allowance);
    }

  for (int points = -1; points <= 1 && spent + gait->turning <= from->allowance; points += 2)
    {
      const int facing = legio_board_turn (search->board, from->facing, points);
      LegioStride stride;

      if (is_hopeless (search->reach, from->cell, facing, spent + gait->turning,
                       from->march.backward, route.no_worse))
        continue;

      stride = *from;
      if (legio_gait_turn (gait, &stride, facing) == LEGIO_ALLOWED)
        offer (search, &stride, route.no_worse, stored);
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
  Search search = { reach, &position->setup->board, position->setup->cell_surfaces };
  guint32 no_worse = 0;
  LegioStride start;

  legio_gait_init (&reach->gait, position, body);
  reach->routes = g_array_sized_new (FALSE, FALSE, sizeof (LegioRoute), USUAL_ROUTES);
  reach->first_routes = g_new0 (int, (gsize) position->setup->board.n_cells *LEGIO_MAX_FACINGS);
  if (position->bodies[body].halted)
    return reach;

  compare_surfaces (reach);
  start = legio_gait_start (&reach->gait);
  for (guint i = 0; i < position->setup->n_surfaces; i++)
    if ((start.march.crossed >> i & 1) != 0)
      no_worse |= reach->no_worse[i];

  g_array_set_size (reach->routes, USUAL_ROUTES);
  offer (&search, &start, no_worse, NO_ROUTE);
  for (int stored = 1; stored <= search.n_routes; stored++)
    if (!route_at (reach, stored)->beaten)
      extend (&search, stored);
  g_array_set_size (reach->routes, search.n_routes);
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

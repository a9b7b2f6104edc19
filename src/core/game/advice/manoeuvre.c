/* SPDX-License-Identifier: MIT */

#include "core/game/advice/manoeuvre.h"

#include "core/game/play.h"
#include "core/game/umpire/placing.h"

typedef struct {
  int body;
  LegioCell goal; /* which may be off the table */
  gint64 headway; /* how far it already stands in the direction that they all go */
} Member;

typedef struct {
  LegioManoeuvre *manoeuvre;
  LegioPosition *position; /* after the moves so far */
  LegioGoal goal;
  GArray *members; /* of Member, the foremost first, so that each finds its cell free */
} Planner;

static const LegioGrid *
grid_of (const LegioPosition *position)
{
  return &position->setup->board.grid;
}

static int
index_of (const LegioGrid *grid, LegioCell cell)
{
  return legio_grid_contains (grid, cell) ? legio_grid_index (grid, cell) : LEGIO_NO_CELL;
}

static gint64
gap (const LegioGrid *grid, int cell, LegioCell other)
{
  return legio_distance_squared (legio_grid_centre (grid, legio_grid_cell (grid, cell)),
                                 legio_grid_centre (grid, other));
}

static int
compare_headway (gconstpointer a, gconstpointer b)
{
  const Member *first = a;
  const Member *second = b;

  if (first->headway != second->headway)
    return first->headway > second->headway ? -1 : 1;
  return first->body - second->body;
}

static int
find_nearest_cell (const LegioPosition *position, const GArray *bodies, LegioCell to)
{
  const LegioGrid *grid = grid_of (position);
  int nearest = position->bodies[g_array_index (bodies, int, 0)].cell;

  for (guint i = 1; i < bodies->len; i++)
    {
      const int other = position->bodies[g_array_index (bodies, int, i)].cell;

      if (gap (grid, other, to) < gap (grid, nearest, to))
        nearest = other;
    }
  return nearest;
}

static GArray *
list_members (const LegioPosition *position, const GArray *bodies, LegioGoal goal)
{
  const LegioGrid *grid = grid_of (position);
  const LegioCell to = legio_grid_cell (grid, goal.cell);
  const LegioCell from = legio_grid_cell (
      grid, goal.from != LEGIO_NO_CELL ? goal.from : find_nearest_cell (position, bodies, to));
  const LegioFixedVector way = { legio_grid_centre (grid, to).x - legio_grid_centre (grid, from).x,
                                 legio_grid_centre (grid, to).y -
                                     legio_grid_centre (grid, from).y };
  GArray *members = g_array_new (FALSE, FALSE, sizeof (Member));

  for (guint i = 0; i < bodies->len; i++)
    {
      const int body = g_array_index (bodies, int, i);
      const LegioCell start = legio_grid_cell (grid, position->bodies[body].cell);
      const LegioFixedVector centre = legio_grid_centre (grid, start);
      const Member member = { body, legio_grid_slide (grid, start, from, to),
                              (gint64) centre.x * way.x + (gint64) centre.y * way.y };

      g_array_append_val (members, member);
    }
  g_array_sort (members, compare_headway);
  return members;
}

static void
refuse (Planner *planner, int body, LegioRefusal refusal)
{
  if (planner->manoeuvre->refusal != LEGIO_ALLOWED)
    return;
  planner->manoeuvre->refusal = refusal;
  planner->manoeuvre->refused = body;
}

/* The General who is to go with the body, or LEGIO_NO_BODY. */
static int
find_escort (const Planner *planner, const LegioPosition *start, int body)
{
  if (!planner->goal.with_generals || legio_body_profile (start, body)->commander)
    return LEGIO_NO_BODY;
  return legio_position_general_at (start, start->bodies[body].cell, start->asked);
}

static LegioRefusal
add_placing (Planner *planner, int body, int cell, int follows)
{
  LegioMove move = {
    { LEGIO_ORDER_PLACE, body, cell }, cell, .target = LEGIO_NO_BODY, .follows = follows
  };
  const LegioRefusal refusal = legio_position_check (planner->position, &move.order);

  if (refusal != LEGIO_ALLOWED || planner->position->bodies[body].cell == cell)
    return refusal;

  legio_position_place (planner->position, body, cell);
  move.facing = planner->position->bodies[body].facing;
  g_array_append_val (planner->manoeuvre->moves, move);
  return LEGIO_ALLOWED;
}

static void
place (Planner *planner, const Member *member, int escort)
{
  const int cell = index_of (grid_of (planner->position), member->goal);
  const LegioRefusal refusal = add_placing (planner, member->body, cell, LEGIO_NO_BODY);

  if (refusal != LEGIO_ALLOWED)
    refuse (planner, member->body, refusal);
  else if (escort != LEGIO_NO_BODY &&
           add_placing (planner, escort, cell, member->body) != LEGIO_ALLOWED)
    planner->manoeuvre->n_stray_generals++;
}

static gboolean
is_open (const LegioRoute *route)
{
  return route != NULL && route->refusal == LEGIO_ALLOWED;
}

/* Whether following the route is an order at all. */
static gboolean
does_something (const LegioReach *reach, const LegioRoute *route)
{
  return route != legio_reach_route (reach, 0) || route->target != LEGIO_NO_BODY;
}

static void
add_move (Planner *planner, const LegioReach *reach, const LegioRoute *route, int follows)
{
  const LegioMove move = { legio_reach_order (reach, route),
                           route->stride.cell,
                           route->stride.facing,
                           route->target,
                           legio_gait_left (&reach->gait, &route->stride.march),
                           follows,
                           route->stride.march };

  g_array_append_val (planner->manoeuvre->moves, move);
  planner->manoeuvre->n_attacks += move.target != LEGIO_NO_BODY;
  legio_position_put (planner->position, reach->gait.body, move.cell);
}

static void
add_escort (Planner *planner, int escort, int unit)
{
  const int cell = planner->position->bodies[unit].cell;
  g_autoptr (LegioReach) reach = legio_reach_new (planner->position, escort);
  const LegioRoute *route = legio_reach_find (reach, cell, LEGIO_NO_FACING);

  if (planner->position->bodies[escort].cell == cell)
    return;
  if (is_open (route))
    add_move (planner, reach, route, unit);
  else
    planner->manoeuvre->n_stray_generals++;
}

static LegioRefusal
explain_no_route (const LegioReach *reach, int cell)
{
  const LegioPosition *position = reach->gait.position;
  const LegioBody *body = &position->bodies[reach->gait.body];

  if (body->halted)
    return LEGIO_REFUSED_HALTED;
  if (cell == LEGIO_NO_CELL)
    return LEGIO_REFUSED_OFF_TABLE;
  if (!legio_gait_can_enter (&reach->gait, cell))
    return LEGIO_REFUSED_IMPASSABLE;
  if (legio_position_enemy_at (position, cell, reach->gait.side) != LEGIO_NO_BODY)
    return LEGIO_REFUSED_ENEMY_CELL;
  if (body->contacts != 0 && cell != body->cell)
    return LEGIO_REFUSED_LEAVING;
  return body->march.backward ? LEGIO_REFUSED_TOO_FAR_BACKWARD : LEGIO_REFUSED_TOO_FAR;
}

/* A unit that walks straight up to an enemy is meant to attack it, and not to turn aside. */
static const LegioRoute *
find_route (const LegioReach *reach, int cell, int facing)
{
  const LegioRoute *straight;

  if (cell == LEGIO_NO_CELL)
    return NULL;
  straight = legio_reach_find (reach, cell, reach->gait.position->bodies[reach->gait.body].facing);
  if (facing == LEGIO_NO_FACING && is_open (straight) && straight->target != LEGIO_NO_BODY)
    return straight;
  return legio_reach_find (reach, cell, facing);
}

static gboolean
is_promised (const Planner *planner, const Member *asking, int cell)
{
  const Member *end = &g_array_index (planner->members, Member, planner->members->len);

  for (const Member *member = asking + 1; member < end; member++)
    if (index_of (grid_of (planner->position), member->goal) == cell)
      return TRUE;
  return FALSE;
}

/* The route that ends nearest to the member's goal with that facing, and of equals the shortest. */
static const LegioRoute *
find_nearest_route (const Planner *planner, const LegioReach *reach, const Member *member,
                    int facing)
{
  const LegioRoute *best = NULL;
  gint64 best_gap = G_MAXINT64;

  for (guint i = 0; i < reach->routes->len; i++)
    {
      const LegioRoute *route = legio_reach_route (reach, i);
      const gint64 distance = gap (grid_of (planner->position), route->stride.cell, member->goal);

      if (is_open (route) && route->stride.facing == facing &&
          (best == NULL || distance < best_gap ||
           (distance == best_gap && route->stride.march.spent < best->stride.march.spent)) &&
          (route->stride.n_steps == 0 || !is_promised (planner, member, route->stride.cell)))
        {
          best = route;
          best_gap = distance;
        }
    }
  return best != NULL ? legio_reach_find (reach, best->stride.cell, facing) : NULL;
}

/* One of several keeps its facing, and stays in any melee that it is in. */
static const LegioRoute *
find_route_in_line (Planner *planner, const LegioReach *reach, const Member *member)
{
  const LegioBody *body = &planner->position->bodies[member->body];
  const int facing = planner->goal.facing != LEGIO_NO_FACING ? planner->goal.facing : body->facing;
  const LegioRoute *route =
      body->contacts == 0 ? find_nearest_route (planner, reach, member, facing) : NULL;

  if (route == NULL || route->stride.cell != index_of (grid_of (planner->position), member->goal))
    planner->manoeuvre->n_short++;
  return route;
}

static void
march (Planner *planner, const Member *member, int escort)
{
  const int cell = index_of (grid_of (planner->position), member->goal);
  g_autoptr (LegioReach) reach = legio_reach_new (planner->position, member->body);
  const LegioRoute *route = planner->members->len > 1
                                ? find_route_in_line (planner, reach, member)
                                : find_route (reach, cell, planner->goal.facing);

  if (route != NULL && route->refusal != LEGIO_ALLOWED)
    refuse (planner, member->body, route->refusal);
  else if (route != NULL && does_something (reach, route))
    {
      add_move (planner, reach, route, LEGIO_NO_BODY);
      if (escort != LEGIO_NO_BODY)
        add_escort (planner, escort, member->body);
    }
  else if (route == NULL || route->stride.cell != cell)
    refuse (planner, member->body, explain_no_route (reach, cell));
}

LegioManoeuvre *
legio_manoeuvre_new (const LegioPosition *position, const GArray *bodies, LegioGoal goal)
{
  const gboolean deploying = position->awaiting == LEGIO_AWAIT_DEPLOYMENT;
  g_autoptr (LegioPosition) after = legio_position_copy (position);
  g_autoptr (GArray) members = list_members (position, bodies, goal);
  LegioManoeuvre *manoeuvre = g_new0 (LegioManoeuvre, 1);
  Planner planner = { manoeuvre, after, goal, members };

  manoeuvre->moves = g_array_new (FALSE, FALSE, sizeof (LegioMove));
  for (guint i = 0; i < members->len; i++)
    {
      const Member *member = &g_array_index (members, Member, i);

      (deploying ? place : march) (&planner, member,
                                   find_escort (&planner, position, member->body));
    }

  /* A line deploys whole or not at all, and moves if any of it can. */
  if (deploying && manoeuvre->refusal != LEGIO_ALLOWED)
    g_array_set_size (manoeuvre->moves, 0);
  else if (manoeuvre->moves->len > 0)
    manoeuvre->refusal = LEGIO_ALLOWED;
  else
    refuse (&planner, g_array_index (bodies, int, 0), LEGIO_REFUSED_NO_MOVE);
  return manoeuvre;
}

void
legio_manoeuvre_free (LegioManoeuvre *manoeuvre)
{
  g_array_unref (manoeuvre->moves);
  g_free (manoeuvre);
}

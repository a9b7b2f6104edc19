/* SPDX-License-Identifier: MIT */

#include "tests/support/random-orders.h"

#include "core/battlefield/deploy.h"
#include "core/battlefield/random-terrain.h"
#include "core/game/reach.h"
#include "tests/support/support.h"

static int
below (GRand *dice, int end)
{
  return g_rand_int_range (dice, 0, end);
}

/* An attack if it sees one, or else the nearest to the enemy of a few, so that armies meet. */
static LegioOrder
random_move (const LegioPosition *position, int body, GRand *dice)
{
  g_autoptr (LegioReach) reach = legio_reach_new (position, body);
  const int enemy = legio_position_find_nearest (position, position->bodies[body].cell,
                                                 legio_side_other (position->asked));
  LegioOrder order = { LEGIO_ORDER_ATTACK, body };
  int least = G_MAXINT;

  for (int tries = 1 + below (dice, 40);
       tries > 0 && reach->routes->len > 0 && enemy != LEGIO_NO_BODY; tries--)
    {
      const LegioRoute *route = legio_reach_route (reach, below (dice, (int) reach->routes->len));
      const LegioOrder move = legio_reach_order (reach, route);
      const int distance = route->target != LEGIO_NO_BODY
                               ? 0
                               : legio_board_distance (&position->setup->board, route->stride.cell,
                                                       position->bodies[enemy].cell);

      /* The search and the check must agree. */
      if (move.kind == LEGIO_ORDER_MOVE)
        assert_int_equal (legio_position_check (position, &move), route->refusal);
      if (route->refusal == LEGIO_ALLOWED && distance < least)
        {
          least = distance;
          order = move;
        }
    }
  return order;
}

static LegioOrder
propose (const LegioPosition *position, GRand *dice)
{
  const LegioBoard *board = &position->setup->board;
  LegioOrder order = { below (dice, LEGIO_ORDER_CONCEDE),
                       below (dice, position->n_bodies),
                       below (dice, board->n_cells + 1) - 1,
                       .target = below (dice, position->n_bodies + 1) - 1,
                       .aim = below (dice, LEGIO_AIM_HOLD_FIRE + 1),
                       .yes = g_rand_boolean (dice) };
  const gboolean own = legio_position_has (position, order.body) &&
                       legio_body_side (position, order.body) == position->asked;

  if (position->awaiting != LEGIO_AWAIT_MOVES)
    return order;
  if (!own)
    return (LegioOrder){ below (dice, 120) == 0 ? LEGIO_ORDER_END : LEGIO_ORDER_ATTACK,
                         order.body };
  if (order.kind == LEGIO_ORDER_OPEN && below (dice, 4) > 0)
    order.cell = legio_board_neighbour (board, position->bodies[order.body].cell,
                                        below (dice, board->n_facings));
  else if (order.kind == LEGIO_ORDER_OPEN)
    order.cell = LEGIO_NO_CELL;
  else if (order.kind != LEGIO_ORDER_CLOSE && below (dice, 10) > 0)
    return random_move (position, order.body, dice);
  return order;
}

LegioOrder
legio_test_random_order (const LegioPosition *position, GRand *dice)
{
  LegioOrder order;

  do
    order = propose (position, dice);
  while (legio_position_check (position, &order) != LEGIO_ALLOWED);
  return order;
}

LegioBattle *
legio_test_random_battle (const LegioRules *rules, guint32 seed)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), rules));
  const GPtrArray *types = rules->terrain->types;
  g_autoptr (GError) error = NULL;
  LegioBattle *battle = legio_battle_roll_table (
      rules, rules->terrain,
      &(LegioTableRoll){ types->pdata[seed / 2 % types->len], seed % 2, seed }, &error);

  for (LegioSide side = 0; side < LEGIO_N_SIDES && battle != NULL; side++)
    {
      g_autoptr (LegioBattle) before = battle;
      g_autoptr (LegioRoster) roster = legio_roster_new_from_army (
          armies->pdata[(side == 0 ? seed : seed * 7 + seed / armies->len + 3) % armies->len]);

      battle = legio_battle_deploy (before, side, roster, &error);
    }
  assert_no_error (error);
  return battle;
}

LegioBattle *
legio_test_small_battle (const LegioRules *rules, guint32 seed)
{
  static const char *const codes[] = { "HI*PK",   "MI*SS*Levy", "LI*Sl",
                                       "LC*J,B",  "LCam*B",     "El*J",
                                       "LCh*B",   "ENG",        "LHI*Flamethrower",
                                       "General", "General" };
  const GPtrArray *types = rules->terrain->types;
  g_autoptr (LegioRoster) roster = legio_roster_new (rules);
  g_autoptr (GError) error = NULL;
  LegioBattle *battle = legio_battle_roll_table (
      rules, rules->terrain,
      &(LegioTableRoll){ types->pdata[seed / 2 % types->len], seed % 2, seed }, &error);

  for (guint i = 0; i < G_N_ELEMENTS (codes); i++)
    legio_test_add (roster, 1, codes[i]);
  for (LegioSide side = 0; side < LEGIO_N_SIDES && battle != NULL; side++)
    {
      g_autoptr (LegioBattle) before = battle;

      battle = legio_battle_deploy (before, side, roster, &error);
    }
  assert_no_error (error);
  return battle;
}

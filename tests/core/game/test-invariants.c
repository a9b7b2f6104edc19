/* SPDX-License-Identifier: MIT */

/* What holds of every game, however it is played: by random orders, and by the yardsticks. */

#include "core/game/gait.h"
#include "core/game/players/players.h"
#include "tests/support/random-orders.h"
#include "tests/support/support.h"

static void
check_contacts (const LegioPosition *position, int body)
{
  const LegioBoard *board = &position->setup->board;

  for (int direction = 0; direction < board->n_facings; direction++)
    if ((position->bodies[body].contacts >> direction & 1) != 0)
      {
        const int foe = legio_body_enemy_towards (position, body, direction);

        assert_int_not_equal (foe, LEGIO_NO_BODY);
        assert_true (position->bodies[foe].contacts >> legio_board_opposite (board, direction) & 1);
      }
}

static void
check_body (const LegioPosition *position, int body)
{
  const LegioProfile *profile = legio_body_profile (position, body);
  const LegioBody *state = &position->bodies[body];
  LegioGait gait;

  assert_int_equal (state->fresh_hits, 0);
  if (profile->commander)
    {
      assert_int_equal (legio_position_enemy_at (position, state->cell, profile->side),
                        LEGIO_NO_BODY);
      return;
    }

  legio_gait_init (&gait, position, body);
  assert_true (legio_gait_can_enter (&gait, state->cell));
  assert_int_equal (legio_position_body_at (position, state->cell), body);
  assert_in_range (state->hits, 1, profile->strength.hits);
  assert_true (state->open || (body % 2 == 0 && !legio_position_has (position, body + 1)));
  check_contacts (position, body);
}

static int
hits_of (const LegioPosition *position, int unit)
{
  return position->bodies[2 * (gsize) unit].hits + position->bodies[2 * unit + 1].hits;
}

/* A unit loses just the hits that the events give it, unless part of it is destroyed. */
static void
check_hits (const LegioPosition *before, const LegioPosition *after, const GArray *events, int unit)
{
  gboolean destroyed = FALSE;
  int scored = 0;

  for (guint i = 0; i < events->len; i++)
    {
      const LegioEvent *event = &g_array_index (events, LegioEvent, i);
      const int victim = event->kind == LEGIO_EVENT_SHOOT || event->kind == LEGIO_EVENT_STRIKE
                             ? event->target.body
                             : event->unit.body;

      if (victim != LEGIO_NO_BODY && victim / 2 == unit)
        {
          scored += event->hits;
          destroyed |= event->kind == LEGIO_EVENT_DESTROYED;
        }
    }
  if (!destroyed)
    assert_int_equal (hits_of (before, unit) - hits_of (after, unit), scored);
  assert_true (hits_of (after, unit) <= hits_of (before, unit));
}

static void
check_ply (const LegioGame *before, const LegioGame *after)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    LEGIO_FOREACH_BODY (body, after->position, side)
      check_body (after->position, body);
  for (int unit = 0; unit < after->position->n_bodies / 2; unit++)
    check_hits (before->position, after->position, after->last->events, unit);
}

/* Replays the record from the start, checking each order. Undo must give each position again. */
static void
check_game (const LegioGame *game, guint seen[LEGIO_N_EVENT_KINDS])
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  g_autoptr (LegioGame) replayed =
      legio_game_new (game->setup->battle, &game->setup->options, NULL, 0, NULL);

  assert_int_equal (game->position->awaiting, LEGIO_AWAIT_NOTHING);
  assert_in_range (game->position->turn, 1, game->setup->options.turn_limit);
  LEGIO_FOREACH (const LegioPly, ply, plies)
    {
      g_autoptr (LegioGame) before = replayed;
      g_autoptr (GError) error = NULL;

      replayed = legio_game_replay (before, &ply->order, ply->dice->data, ply->dice->len, &error);
      assert_no_error (error);
      check_ply (before, replayed);
      for (guint i = 0; i < ply->events->len; i++)
        seen[g_array_index (ply->events, LegioEvent, i).kind]++;
      if (before->n_plies % 97 == 0)
        {
          g_autoptr (LegioGame) undone = legio_game_rewind (game, before->n_plies);

          assert_true (legio_position_equal (undone->position, before->position));
          assert_int_equal (undone->n_dice, before->n_dice);
          assert_false (ply->dice->len > 0 &&
                        legio_position_equal (undone->position, replayed->position));
        }
    }
  assert_true (legio_position_equal (replayed->position, game->position));
}

static void
random_orders_break_nothing (void **state)
{
  const guint n_games = legio_test_samples (2, 50);
  guint seen[LEGIO_N_EVENT_KINDS] = { 0 };

  for (guint32 seed = 0; seed < n_games; seed++)
    {
      g_autoptr (LegioBattle) battle = legio_test_random_battle (legio_test_rules (), seed);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioGame) game =
          legio_game_new (battle, &(LegioGameOptions){ seed % 3 == 0, 8, 50 }, NULL, seed, &error);

      assert_no_error (error);
      while (game->position->awaiting != LEGIO_AWAIT_NOTHING)
        {
          const LegioOrder order = legio_test_random_order (game->position, dice);
          g_autoptr (LegioGame) before = game;

          game = legio_game_play (before, &order, &error);
          assert_no_error (error);
        }
      check_game (game, seen);
    }

  /* The orders reach every rule that has an event, though not in so few games. */
  for (guint kind = 0; kind < LEGIO_N_EVENT_KINDS && n_games > 2; kind++)
    if (seen[kind] == 0)
      fail_msg ("No game had the event %s.", legio_event_kind_id (kind));
}

static void
the_yardsticks_finish_their_games (void **state)
{
  guint seen[LEGIO_N_EVENT_KINDS] = { 0 };

  for (guint32 seed = 0; seed < legio_test_samples (3, 50); seed++)
    {
      const LegioSeating seating = seed % 3 == 2 ? (LegioSeating){ { "hold", "rush" } }
                                                 : (LegioSeating){ { "rush", "rush" } };
      g_autoptr (LegioBattle) battle = legio_test_random_battle (legio_test_rules (), seed);
      g_autoptr (LegioGame) start = legio_game_new (battle, NULL, &seating, seed, NULL);
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioGame) game = legio_game_play_programs (start, NULL, &error);

      assert_no_error (error);
      check_game (game, seen);
    }
  assert_true (seen[LEGIO_EVENT_RESOLVE] > 0);
  assert_int_equal (seen[LEGIO_EVENT_OPEN], 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (random_orders_break_nothing),
    cmocka_unit_test (the_yardsticks_finish_their_games),
  };

  return legio_test_run (tests);
}

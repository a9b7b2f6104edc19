/* SPDX-License-Identifier: MIT */

/* Each unit's account, and the position at the end of each turn. */

#include "core/game/account.h"
#include "core/game/players/players.h"
#include "core/game/score.h"
#include "core/game/turns.h"
#include "tests/support/random-orders.h"
#include "tests/support/scenes.h"

/* N1 costs 14 and has 8 hits, N2 costs 4 and has 4, N3 costs 16 and has 4, and N4 costs 25. */
#define ARMIES                                                                                     \
  "S H9 N HI*LS,Sh; S G9 N HI*LS,Sh; S I9 N HI*LS,Sh; "                                            \
  "N H8 S HI*LS,Sh; N C3 S LI*J,Sh; N E3 S El*J; N H8 S General"

static LegioScene *
begin (void)
{
  return legio_scene_new (NULL, LEGIO_GRID_SQUARE, ARMIES, NULL);
}

/* Notes an event in the scene's present turn and phase. `target` may be NULL. */
static void
note (LegioScene *scene, LegioEventKind kind, const char *unit, const char *target, int hits)
{
  LegioPosition *position = scene->position;
  const int body = legio_scene_body (scene, unit);
  const int victim = target != NULL ? legio_scene_body (scene, target) : body;
  const LegioEvent event = {
    kind,
    position->turn,
    .phase = position->phase,
    .side = legio_body_side (position, body),
    .unit = { body },
    .target = { victim },
    .from = position->bodies[body].cell,
    .to = position->bodies[victim].cell,
    .hits = hits,
  };

  g_array_append_val (scene->events, event);
  if (kind == LEGIO_EVENT_DESTROYED)
    legio_position_put (position, body, LEGIO_NO_CELL);
}

/* `expected` is hits given and taken, points destroyed and lost, and the fate. */
static void
assert_account (const LegioScene *scene, const char *unit, const char *expected)
{
  g_autoptr (GArray) accounts = legio_position_list_accounts (scene->position, scene->events);
  const LegioAccount *account =
      &g_array_index (accounts, LegioAccount, legio_scene_body (scene, unit) / 2);
  g_autofree char *fate = legio_account_describe_fate (account, scene->setup);
  g_autofree char *found =
      g_strdup_printf ("%u %u %s %s %s", account->hits_given, account->hits_taken,
                       legio_points_plain (account->points_destroyed),
                       legio_points_plain (account->points_lost), fate);

  assert_string_equal (found, expected);
}

/* Pikes strike light infantry at 150, so a 50 is two hits. */
static void
a_melee_is_accounted_for (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S H9 N HI*PK,Sh; N H8 S LI*SS,Sh", NULL);

  legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_ATTACK, 0 }, "");
  legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_END }, "50 50 1 100 1");
  assert_account (scene, "S1", "4 1 4 0 7 of 8 hits left");
  assert_account (scene, "N1", "1 4 0 4 Destroyed in turn 1");
}

static void
points_follow_the_hits (void **state)
{
  g_autoptr (LegioScene) scene = begin ();

  note (scene, LEGIO_EVENT_SHOOT, "S1", "N1", 6);
  note (scene, LEGIO_EVENT_MORALE, "N1", NULL, 0);
  scene->position->turn = 3;
  note (scene, LEGIO_EVENT_STRIKE, "S2", "N1", 2);
  note (scene, LEGIO_EVENT_DESTROYED, "N1", NULL, 0);
  assert_account (scene, "S1", "6 0 10.5 0 Unhurt");
  assert_account (scene, "S2", "2 0 3.5 0 Unhurt");
  assert_account (scene, "N1", "0 8 0 14 Destroyed in turn 3");
}

static void
all_who_hit_at_once_share_the_hits_that_count (void **state)
{
  g_autoptr (LegioScene) scene = begin ();

  note (scene, LEGIO_EVENT_STRIKE, "S1", "N2", 4);
  note (scene, LEGIO_EVENT_STRIKE, "S2", "N2", 4);
  note (scene, LEGIO_EVENT_STRIKE, "S3", "N2", 4);
  note (scene, LEGIO_EVENT_DESTROYED, "N2", NULL, 0);
  assert_account (scene, "S1", "2 0 1.34 0 Unhurt");
  assert_account (scene, "S2", "1 0 1.33 0 Unhurt");
  assert_account (scene, "S3", "1 0 1.33 0 Unhurt");
}

/* S1 has 2 hits of its own, and half of the 2 for losing and of the 4 that surrender. */
static void
a_defeat_is_put_down_to_all_who_fought (void **state)
{
  g_autoptr (LegioScene) scene = begin ();

  note (scene, LEGIO_EVENT_ATTACK, "S3", "N1", 0);
  scene->position->turn = 2;
  note (scene, LEGIO_EVENT_STRIKE, "S1", "N1", 2);
  note (scene, LEGIO_EVENT_STRIKE, "S2", "N1", 0);
  note (scene, LEGIO_EVENT_LOSS, "N1", NULL, 2);
  note (scene, LEGIO_EVENT_DESTROYED, "N4", NULL, 0);
  note (scene, LEGIO_EVENT_SURRENDER, "N1", NULL, 0);
  note (scene, LEGIO_EVENT_DESTROYED, "N1", NULL, 0);
  assert_account (scene, "S1", "5 0 21.25 0 Unhurt"); /* 8.75, and half of the General */
  assert_account (scene, "S2", "3 0 17.75 0 Unhurt");
  assert_account (scene, "S3", "0 0 0 0 Unhurt");
  assert_account (scene, "N1", "0 8 0 14 Surrendered in turn 2");
  assert_account (scene, "N4", "0 0 0 25 Killed in turn 2");
}

static void
a_stampede_is_put_down_to_those_who_caused_it (void **state)
{
  g_autoptr (LegioScene) scene = begin ();

  note (scene, LEGIO_EVENT_SHOOT, "S1", "N3", 0);
  note (scene, LEGIO_EVENT_SHOOT, "S2", "N3", 1);
  note (scene, LEGIO_EVENT_MORALE, "N3", NULL, 0);
  note (scene, LEGIO_EVENT_STRIKE, "N3", "N2", 2);
  scene->position->bodies[legio_scene_body (scene, "N2")].hits = 2;
  assert_account (scene, "S1", "0 0 0 0 Unhurt");
  assert_account (scene, "S2", "3 0 2 0 Unhurt");
  assert_account (scene, "N2", "0 2 0 2 2 of 4 hits left");
  assert_account (scene, "N3", "0 1 0 0 3 of 4 hits left");
}

static void
assert_accounts_match (const LegioPosition *position, const GArray *events)
{
  g_autoptr (GArray) accounts = legio_position_list_accounts (position, events);
  LegioPoints destroyed[LEGIO_N_SIDES] = { 0 };
  guint given[LEGIO_N_SIDES] = { 0 };
  guint taken[LEGIO_N_SIDES] = { 0 };

  for (int body = 0; body < position->n_bodies; body += 2)
    {
      const LegioAccount *account = &g_array_index (accounts, LegioAccount, body / 2);
      const LegioProfile *profile = legio_body_profile (position, body);

      assert_int_equal (account->hits_taken, profile->strength.hits - position->bodies[body].hits -
                                                 position->bodies[body + 1].hits);
      assert_int_equal (account->fate == LEGIO_FATE_SURVIVED,
                        legio_position_has (position, body) ||
                            legio_position_has (position, body + 1));
      destroyed[profile->side] += account->points_destroyed;
      given[profile->side] += account->hits_given;
      taken[profile->side] += account->hits_taken;
    }
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      assert_int_equal (destroyed[side], legio_position_loss (position, legio_side_other (side)));
      assert_int_equal (given[side], taken[legio_side_other (side)]);
    }
}

static void
assert_turns_match (const LegioGame *game)
{
  g_autoptr (GPtrArray) turns = legio_game_list_turns (game);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));

  assert_int_equal (turns->len, game->position->turn + 1);
  LEGIO_FOREACH (const LegioTurn, turn, turns)
    {
      g_array_append_vals (events, turn->events->data, turn->events->len);
      assert_accounts_match (turn->position, events);
    }
}

/* Random orders open the units into skirmish order, and rush then brings them to blows. */
static void
accounts_add_up_after_every_turn (void **state)
{
  for (guint seed = 1; seed <= legio_test_samples (2, 40); seed++)
    {
      g_autoptr (LegioBattle) battle = legio_test_random_battle (legio_test_rules (), seed);
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (LegioGame) game =
          legio_game_new (battle, NULL, &(LegioSeating){ { "rush", "rush" } }, seed, NULL);
      g_autoptr (LegioGame) ended = NULL;

      while (game->position->turn < 4 && game->position->awaiting != LEGIO_AWAIT_NOTHING)
        {
          g_autoptr (LegioGame) before = game;
          const LegioOrder order = legio_test_random_order (before->position, dice);

          game = legio_game_play (before, &order, NULL);
          assert_non_null (game);
        }
      ended = legio_game_play_programs (game, NULL, NULL);
      assert_turns_match (ended);
    }
}

/* When the pikes go first, nobody is asked before the engine shoots in the next turn. */
static void
a_turn_ends_before_the_next_ones_shooting (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S H14 N HI*PK,Sh; N H3 S ENG", NULL);
  g_autoptr (LegioBattle) battle = legio_battle_copy (scene->setup->battle);
  guint early_hits = 0;

  legio_deployment_counter (&battle->deployments[LEGIO_SIDE_SOUTH], 0)->cell = (LegioCell){ 7, 13 };
  legio_deployment_counter (&battle->deployments[LEGIO_SIDE_NORTH], 0)->cell = (LegioCell){ 7, 2 };
  for (guint seed = 1; seed <= 6; seed++)
    {
      g_autoptr (LegioGame) start =
          legio_game_new (battle, NULL, &(LegioSeating){ { "hold", "hold" } }, seed, NULL);
      g_autoptr (LegioGame) game = legio_game_play_programs (start, NULL, NULL);
      g_autoptr (GArray) events = legio_game_list_events (game, 0);

      for (guint i = 0; i < events->len && game->position->first == LEGIO_SIDE_SOUTH; i++)
        {
          const LegioEvent *event = &g_array_index (events, LegioEvent, i);

          early_hits += event->turn > 1 && event->mover == LEGIO_SIDE_SOUTH && event->hits > 0;
        }
      assert_turns_match (game);
    }
  assert_true (early_hits > 0);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_melee_is_accounted_for),
    cmocka_unit_test (points_follow_the_hits),
    cmocka_unit_test (all_who_hit_at_once_share_the_hits_that_count),
    cmocka_unit_test (a_defeat_is_put_down_to_all_who_fought),
    cmocka_unit_test (a_stampede_is_put_down_to_those_who_caused_it),
    cmocka_unit_test (accounts_add_up_after_every_turn),
    cmocka_unit_test (a_turn_ends_before_the_next_ones_shooting),
  };

  return legio_test_run (tests);
}

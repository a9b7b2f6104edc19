/* SPDX-License-Identifier: MIT */

/* Deployment, the order of a turn, winning, and the players rush and hold. */

#include "core/game/players/players.h"
#include "core/game/score.h"
#include "tests/support/house-rules.h"
#include "tests/support/scene-scripts.h"

#define APART "S H16 N HI*LS; N H1 S HI*LS"

static LegioScene *
new_scene (const char *units, LegioGameOptions options)
{
  return legio_scene_new_with_options (NULL, LEGIO_GRID_SQUARE, units, NULL, &options);
}

static void
go_back_to_deployment (LegioScene *scene)
{
  scene->position->turn = 0;
  scene->position->phase = LEGIO_PHASE_DEPLOY;
  scene->position->awaiting = LEGIO_AWAIT_DEPLOYMENT;
}

static void
assert_asks (const LegioScene *scene, guint turn, LegioSide side, LegioAwait what)
{
  assert_int_equal (scene->position->turn, turn);
  assert_int_equal (scene->position->asked, side);
  assert_int_equal (scene->position->awaiting, what);
}

static void
units_deploy_in_three_rows_facing_the_enemy (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_hexes (
      "S A18 NE HC*SS; S B18 NE LI*SS; S C18 NE General; N H1 SE HI*LS", "woods B18 D18");

  go_back_to_deployment (scene);
  assert_refuses (scene, "S1 place A15", OUTSIDE_ZONE);
  assert_refuses (scene, "S1 place D18", IMPASSABLE);
  assert_refuses (scene, "S2 place A18", NO_SWAP);
  assert_refuses (scene, "S1 A17", NOT_NOW);
  assert_quiet (scene, "S1 place L16; S2 place M17; S2 place L16; S3 place M17");
  assert_plays (scene, "end", "S1 deploy M17 NW; S2 deploy L16 NE; S3 deploy M17 NW");
  assert_quiet (scene, "N1 place X3");
  assert_plays (scene, "end", "N1 deploy X3 SW; [1] [2]");
}

static void
a_deep_zone_stops_at_the_middle_of_the_table (void **state)
{
  const LegioRules *rules =
      legio_test_house_rules (LEGIO_DEFAULT_RULES, "deployment=\"3\"", "deployment=\"12\"");
  g_autoptr (LegioScene) scene =
      legio_scene_new (rules, LEGIO_GRID_SQUARE, "S A16 N HI*LS; N H1 S HI*LS", NULL);

  go_back_to_deployment (scene);
  assert_quiet (scene, "S1 place A9");
  assert_refuses (scene, "S1 place A8", OUTSIDE_ZONE);
}

static void
the_higher_die_chooses_once_for_the_game (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (APART, NULL);

  go_back_to_deployment (scene);
  assert_quiet (scene, "end");
  assert_plays (scene, "end", "N1 deploy H1 S; [4] [4] [10] [9]");
  assert_asks (scene, 1, LEGIO_SIDE_SOUTH, LEGIO_AWAIT_FIRST);
  assert_plays (scene, "first no", "S initiative 10; N initiative 9");
  assert_asks (scene, 1, LEGIO_SIDE_NORTH, LEGIO_AWAIT_MOVES);
  assert_quiet (scene, "end");
  assert_asks (scene, 1, LEGIO_SIDE_SOUTH, LEGIO_AWAIT_MOVES);
  assert_quiet (scene, "end");
  assert_asks (scene, 2, LEGIO_SIDE_NORTH, LEGIO_AWAIT_MOVES);
}

static void
or_in_every_turn (void **state)
{
  g_autoptr (LegioScene) scene = new_scene (APART, (LegioGameOptions){ TRUE, 12, 50 });

  assert_quiet (scene, "end");
  legio_scene_play (scene, legio_scene_order (scene, "end"), "3 7");
  assert_asks (scene, 2, LEGIO_SIDE_NORTH, LEGIO_AWAIT_FIRST);
  assert_quiet (scene, "first yes; N1 H2 H3 H4");
  assert_refuses (scene, "N1 H5", TOO_FAR);
}

static void
both_sides_shoot_before_each_move (void **state)
{
  static const char *const volleys = "S1 shoot N1 25 (99); N1 shoot S1 25 (99)";
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H10 N ENG; N H1 S ENG", NULL);

  for (guint half = 1; half <= 2; half++)
    {
      assert_quiet (scene, "end");
      assert_asks (scene, half, half % 2, LEGIO_AWAIT_TARGETS);
      assert_plays (scene, "end", volleys);
      assert_asks (scene, half, half % 2, LEGIO_AWAIT_MOVES);
    }
}

/* The rules' defaults, for armies of 14 + 14 + 12 and 14 + 13 + 13. */
static LegioScene *
new_armies (void)
{
  return legio_scene_new_with_options (NULL, LEGIO_GRID_SQUARE,
                                       "S A16 N HI*LS; S B16 N HI*LS; S C16 N LHI*LS; "
                                       "N A1 S HI*LS; N B1 S HI*SS; N C1 S HI*SS",
                                       NULL, NULL);
}

static void
destroy (LegioScene *scene, const char *name)
{
  legio_scene_unit (scene, name)->hits = 0;
  legio_position_put (scene->position, legio_scene_body (scene, name), LEGIO_NO_CELL);
}

static void
assert_result (const LegioScene *scene, LegioEnding ending, const char *winner)
{
  assert_int_equal (scene->position->ending, ending);
  assert_string_equal (scene->position->drawn ? "draw" : legio_side_ids[scene->position->winner],
                       winner);
}

static void
an_army_breaks_at_half_its_points (void **state)
{
  g_autoptr (LegioScene) scene = new_armies ();
  g_autoptr (LegioScene) both = new_armies ();

  destroy (scene, "S1");
  legio_scene_unit (scene, "S3")->hits = 4;
  assert_points (legio_position_loss (scene->position, LEGIO_SIDE_SOUTH), "14");
  assert_quiet (scene, "end");
  legio_scene_unit (scene, "S3")->hits = 3;
  assert_points (legio_position_loss (scene->position, LEGIO_SIDE_SOUTH), "20");
  assert_quiet (scene, "end");
  assert_result (scene, LEGIO_ENDING_BREAK, "north");

  destroy (both, "S1");
  destroy (both, "S2");
  destroy (both, "N2");
  legio_scene_unit (both, "N1")->hits = 4;
  assert_quiet (both, "end");
  assert_result (both, LEGIO_ENDING_BREAK, "draw");
}

static void
assert_night (const char *units, const char *winner)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new_with_options (NULL, LEGIO_GRID_SQUARE, units, NULL, NULL);

  legio_scene_unit (scene, "N1")->hits = 2;
  for (guint half = 0; half < 24; half++)
    assert_quiet (scene, "end");
  assert_int_equal (scene->position->turn, 12);
  assert_result (scene, LEGIO_ENDING_NIGHT, winner);
}

/* Half of 4 points is a tenth of 20, and less than a tenth of 21. */
static void
night_falls_after_twelve_turns (void **state)
{
  assert_night ("S A16 N HI*LS; N A1 S LI*SS; N B1 S HI*LS*Elite", "south");
  assert_night ("S A16 N HI*LS; N A1 S LI*SS; N B1 S HI*2H*Elite", "draw");
}

/* Every step, turn and attack of the player's move. */
static void
assert_moves (const char *id, LegioScene *scene, const char *expected)
{
  const LegioPlayer *player = legio_player_require (id, NULL);
  gpointer memory = player->new_memory != NULL ? player->new_memory (scene->setup) : NULL;
  g_autoptr (GString) found = g_string_new (NULL);

  for (LegioOrder order = player->decide (memory, scene->position); order.kind != LEGIO_ORDER_END;
       order = player->decide (memory, scene->position))
    {
      const LegioBody *body = &scene->position->bodies[order.body];

      legio_scene_play (scene, order, "");
      g_string_append_printf (found, "%s%s %s%s", found->len > 0 ? "; " : "",
                              legio_body_name (scene->setup, order.body, body->open),
                              legio_board_cell_name (&scene->setup->board, body->cell),
                              body->attacking ? " attacks" : "");
    }
  if (memory != NULL)
    player->free_memory (memory);
  assert_string_equal (found->str, expected);
}

static void
rush_moves_nearest_first_and_hold_never (void **state)
{
  static const char *const units = "S H14 N HI*LS; S H7 N HC*SS; S H16 N ENG; S H15 N General; "
                                   "N H4 S HI*LS; N K3 S HI*LS";
  g_autoptr (LegioScene) rush = legio_scene_on_squares (units, NULL);
  g_autoptr (LegioScene) hold = legio_scene_on_squares (units, NULL);

  assert_moves ("rush", rush, "S2 H5 attacks; S1 H11; S4 H11");
  assert_moves ("hold", hold, "");
}

static void
rush_takes_the_shortest_way_round (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H12 N HI*LS; N H2 S HI*LS", "lake A9 B9 C9 D9 E9 F9 G9 H9 I9");

  assert_moves ("rush", scene, "S1 J10");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (units_deploy_in_three_rows_facing_the_enemy),
    cmocka_unit_test (a_deep_zone_stops_at_the_middle_of_the_table),
    cmocka_unit_test (the_higher_die_chooses_once_for_the_game),
    cmocka_unit_test (or_in_every_turn),
    cmocka_unit_test (both_sides_shoot_before_each_move),
    cmocka_unit_test (an_army_breaks_at_half_its_points),
    cmocka_unit_test (night_falls_after_twelve_turns),
    cmocka_unit_test (rush_moves_nearest_first_and_hold_never),
    cmocka_unit_test (rush_takes_the_shortest_way_round),
  };

  return legio_test_run (tests);
}

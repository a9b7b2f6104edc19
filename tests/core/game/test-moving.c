/* SPDX-License-Identifier: MIT */

/* The board, moving and declaring attacks. Each figure is worked from the rules' text. */

#include "core/game/reach.h"
#include "tests/support/scene-scripts.h"

static int
distance (const LegioScene *scene, const char *from, const char *to)
{
  return legio_board_distance (&scene->setup->board, legio_scene_cell (scene, from),
                               legio_scene_cell (scene, to));
}

/* Where each of the cells is to S1, by a letter: front, left, right or behind. */
static void
assert_approaches (const LegioScene *scene, const char *cells, const char *expected)
{
  const LegioBody *body = legio_scene_unit (scene, "S1");
  g_auto (GStrv) names = g_strsplit (cells, " ", -1);
  g_autoptr (GString) found = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    g_string_append_c (found,
                       "FLRB"[legio_board_approach (&scene->setup->board, body->cell, body->facing,
                                                    legio_scene_cell (scene, *name))]);
  assert_string_equal (found->str, expected);
}

static void
distances_and_bearings (void **state)
{
  g_autoptr (LegioScene) squares = legio_scene_on_squares ("S H8 N HI*LS; N A1 S HI*LS", NULL);
  g_autoptr (LegioScene) hexes = legio_scene_on_hexes ("S H8 E HI*LS; N A1 SE HI*LS", NULL);

  assert_points (distance (squares, "H8", "H5"), "3");
  assert_points (distance (squares, "H8", "I7"), "1.5");
  assert_points (distance (squares, "H8", "E3"), "6.5");
  assert_points (distance (hexes, "H8", "I7"), "1");
  assert_points (distance (hexes, "H8", "G7"), "2");
  assert_points (distance (hexes, "H8", "H4"), "4");
  assert_points (distance (hexes, "H8", "K4"), "5");

  assert_approaches (squares, "H7 I7 I8 I9 H9 G9 G8 G7", "FFRBBBLF");
  assert_approaches (squares, "M3 M4 M12 M13 C13 C12 C4 C3", "FRRBBLLF");
  assert_approaches (hexes, "I8 I9 H9 G8 H7 I7", "FFRBLF");
  assert_approaches (hexes, "J12 I12 F12 E12 E4 F4 I4 J4", "FRRBBLLF");
}

static void
a_step_goes_ahead_or_one_point_aside (void **state)
{
  g_autoptr (LegioScene) squares =
      legio_scene_on_squares ("S H8 N HI*LS; S A8 W HI*LS; N A1 S HI*LS", NULL);
  g_autoptr (LegioScene) hexes = legio_scene_on_hexes ("S H8 NE HI*LS; N A1 SE HI*LS", NULL);

  assert_allows (squares, "S1 H7 H6 H5");
  assert_refuses (squares, "S1 H7 H6 H5 H4", TOO_FAR);
  assert_refuses (squares, "S1 H7 H6 I5", TOO_FAR);
  assert_refuses (squares, "S1 I8", SIDEWAYS);
  assert_refuses (squares, "S1 H6", NOT_NEIGHBOUR);
  assert_refuses (squares, "S1 N", NO_MOVE);
  assert_plays (squares, "S1 I7 H6", "S1 step I7; S1 step H6");
  assert_stands (squares, "S1", "H6 N 8");
  assert_int_equal (
      legio_position_check (squares->position, &(LegioOrder){ LEGIO_ORDER_MOVE, 2, .n_legs = 1,
                                                              .legs = { { LEGIO_NO_CELL } } }),
      LEGIO_REFUSED_OFF_TABLE);

  assert_plays (hexes, "S1 I8 I7 I6", "S1 step I8; S1 step I7; S1 step I6");
  assert_stands (hexes, "S1", "I6 NE 8");
}

static void
a_point_of_turn_costs_a_half_or_one (void **state)
{
  g_autoptr (LegioScene) squares = legio_scene_on_squares ("S H8 N HI*LS; N A1 S HI*LS", NULL);
  g_autoptr (LegioScene) hexes = legio_scene_on_hexes ("S H8 E HI*LS; N A1 SE HI*LS", NULL);

  assert_allows (squares, "S1 S H9");
  assert_refuses (squares, "S1 S H9 SW", TOO_FAR);
  assert_plays (squares, "S1 H7 E", "S1 step H7; S1 turn E");
  assert_refuses (squares, "S1 J6", NOT_NEIGHBOUR);
  assert_refuses (squares, "S1 I6", TOO_FAR);
  assert_plays (squares, "S1 I7", "S1 step I7");
  assert_refuses (squares, "S1 NE", TOO_FAR);

  assert_allows (hexes, "S1 W");
  assert_refuses (hexes, "S1 W G8", TOO_FAR);
  assert_allows (hexes, "S1 NW H7");
  assert_refuses (hexes, "S1 NW H7 G6", TOO_FAR);
}

static void
the_slowest_ground_sets_the_allowance (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N HC*J; S K8 N HC*J; S N8 N LCam*B; S P8 N LC*B; N A1 S HI*LS",
                              "hill H5 K8; works H7; woods I7; sand N7 P7; lake O7");

  assert_allows (scene, "S1 H7 H6 H5");
  assert_refuses (scene, "S1 H7 H6 H5 H4", TOO_FAR);
  assert_allows (scene, "S1 G7 G6 G5 G4 G3");
  assert_refuses (scene, "S1 I7", IMPASSABLE);
  assert_refuses (scene, "S2 K7 K6 K5 K4", TOO_FAR);
  assert_allows (scene, "S3 N7 N6 N5 N4 N3 N2 N1");
  assert_refuses (scene, "S4 P7 P6 P5 P4 P3", TOO_FAR);
  assert_refuses (scene, "S4 O7", IMPASSABLE);

  /* A move in parts remembers its ground. */
  assert_quiet (scene, "S2 K7 K6");
  assert_refuses (scene, "S2 K5 K4", TOO_FAR);
}

static void
a_road_helps_only_all_the_way (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S H8 N HI*LS; S K9 N HI*LS; S N9 N HCh; N A1 S HI*LS",
      "road H8 H7 H6 H5 H4 K8 K7 K6 K5 N9 N8 N7 N6 N5 N4 N3 N2 N1; stream G6 H6 I6");

  assert_allows (scene, "S1 H7 H6 H5 H4");
  assert_refuses (scene, "S1 H7 H6 G5", TOO_FAR);
  assert_refuses (scene, "S2 K8 K7 K6 K5", TOO_FAR);
  assert_allows (scene, "S3 N8 N7 N6 N5 N4 N3 N2");
  assert_refuses (scene, "S3 N8 N7 N6 N5 N4 N3 N2 N1", TOO_FAR);
}

static void
a_backward_step_halves_the_move_rounded_up (void **state)
{
  g_autoptr (LegioScene) squares = legio_scene_on_squares ("S H8 N HI*LS; N A1 S HI*LS", NULL);
  g_autoptr (LegioScene) hexes = legio_scene_on_hexes ("S H8 E HI*LS; N A1 SE HI*LS", NULL);

  assert_allows (squares, "S1 H9 H10");
  assert_allows (squares, "S1 G9 NE");
  assert_refuses (squares, "S1 H9 G10", TOO_FAR_BACKWARD);
  assert_refuses (squares, "S1 H7 H6 H7", TOO_FAR_BACKWARD);
  assert_allows (hexes, "S1 H9 G9");
  assert_refuses (hexes, "S1 H7 G7 F7", TOO_FAR_BACKWARD);
}

static void
friends_give_way_and_enemies_do_not (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S H8 N HC*J; S H7 N HI*LS; S M8 N HC*J; N M7 N HI*LS; N N8 N HI*LS", "woods L8");

  assert_allows (scene, "S1 H7 H6");
  assert_refuses (scene, "S1 H7", OCCUPIED);
  assert_refuses (scene, "S3 M7 M6", ENEMY_CELL);
  assert_refuses (scene, "S3 N7", GAP);
  assert_refuses (scene, "S3 L7", GAP);

  /* There are no zones of control. */
  assert_allows (scene, "S1 E I8 J8 K7 L7");
  assert_allows (scene, "S3 N9");
}

static void
stopping_before_an_enemy_is_an_attack (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H9 N HI*LS; S K8 N HI*LS; N H7 S HI*LS; N K7 S HI*LS", NULL);

  assert_refuses (scene, "S1 attack", NO_ENEMY_AHEAD);
  assert_plays (scene, "S1 H8", "S1 step H8; S1 attack N1");
  assert_refuses (scene, "S1 H9", HALTED);
  assert_strikes (scene, "S1 N1 60; N1 S1 60");
  assert_plays (scene, "S2 attack", "S2 attack N2");
  assert_strikes (scene, "S1 N1 60; S2 N2 60; N1 S1 60; N2 S2 60");
}

static void
an_attacker_must_face_those_who_face_it (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N HI*LS; N H7 N HI*LS; N I8 W HI*LS; N G8 E HI*LS", NULL);

  assert_refuses (scene, "S1 attack", MUST_FACE);
  assert_allows (scene, "S1 E");
  assert_allows (scene, "S1 W");
}

static void
some_may_not_attack (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S B8 N ENG; S D8 N LHI*Flamethrower; S F8 N General; S H8 N HC*J; N "
                              "B6 S HI*LS; N D6 S HI*LS; N F6 S HI*LS; N H6 S HI*LS",
                              "woods H6");

  assert_refuses (scene, "S1 B7", NEVER_ATTACKS);
  assert_refuses (scene, "S2 D7", NEVER_ATTACKS);
  assert_refuses (scene, "S3 F7", NEVER_ATTACKS);
  assert_refuses (scene, "S4 H7", ENEMY_GROUND);
  assert_allows (scene, "S4 H7 NE");
}

static void
a_unit_that_fell_back_waits_one_move (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N HI*LS; N H5 S MI*SS", NULL);

  assert_quiet (scene, "S1 H7 H6");
  assert_plays (scene, "end",
                "S1 strike N1 80 (99); S1 strike N1 80 (99); N1 strike S1 50 (99); "
                "N1 strike S1 50 (99); S resolve 65 (25); N1 loss 3; N1 fall-back H4; "
                "N1 fall-back H3");
  assert_refuses (scene, "N1 H4 H5", RECOVERING);
  assert_quiet (scene, "N1 H4; end; end");
  assert_allows (scene, "N1 H5");
}

/* 65 for elephants, with 10 for charging; 50 for levy. */
static void
elephants_and_levy_test_before_they_attack (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S H9 N El; S K9 N MI*SS*Levy; S N9 N El; N H7 S HI*LS; N K7 S HI*LS; N N7 S HI*LS",
      "hill N9");

  assert_plays (scene, "S1 H8", "S1 attack-test 75 (75); S1 step H8; S1 attack N1");
  assert_plays (scene, "S2 K8", "S2 attack-test 50 (51)");
  assert_stands (scene, "S2", "K9 N 8");
  assert_refuses (scene, "S2 K8", FAILED_TEST);
  assert_allows (scene, "S2 L8 L7");

  /* Where it starts, it is disordered by the hill, and uphill. */
  assert_plays (scene, "S3 N8", "S3 attack-test 70 (71)");
}

static void
the_test_is_once_a_phase (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H9 N El; N H7 S LI*2H; N H4 S HI*LS", NULL);

  legio_scene_unit (scene, "N1")->open = TRUE;
  assert_plays (scene, "S1 H8",
                "S1 attack-test 75 (1); S1 step H8; S1 attack N1a; N1a fall-back H6; "
                "N1a fall-back H5");
  assert_plays (scene, "S1 H7 H6", "S1 step H7; S1 step H6; S1 attack N1a; N1a destroyed");
}

static void
leaving_a_melee (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S H8 N HI*LS; N H7 S HI*LS; N H5 S HI*LS; S H4 N HI*LS; N H6 N LI*2H", NULL);

  assert_quiet (scene, "S1 attack");
  assert_plays (scene, "end",
                "S1 strike N1 60 (99); S1 strike N1 60 (99); N1 strike S1 60 (99); "
                "N1 strike S1 60 (99); [1] S resolve 50 (49); N1 loss 1; N1 morale 90 (1)");
  assert_refuses (scene, "N1 attack", IN_MELEE);
  assert_refuses (scene, "N1 G8", LEAVING);
  assert_refuses (scene, "N1 SW I6", LEAVING);
  assert_allows (scene, "N1 N");
  assert_plays (scene, "N1 G6", "N1 step G6");
  assert_strikes (scene, "");
}

static void
a_unit_that_left_a_melee_does_not_attack (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N HI*LS; N H7 S HC*SS", NULL);

  assert_quiet (scene, "S1 attack");
  assert_plays (scene, "end",
                "S1 strike N1 60 (99); S1 strike N1 60 (99); N1 strike S1 30 (99); "
                "N1 strike S1 30 (99); S resolve 70 (69); N1 loss 1; N1 morale 85 (1)");
  assert_refuses (scene, "N1 H6 H7", LEFT_MELEE);
  assert_quiet (scene, "N1 H6");
  assert_refuses (scene, "N1 H7", LEFT_MELEE);
}

static void
the_way_found_avoids_disorder (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N LC*J; N A1 S HI*LS", "woods H7");
  g_autoptr (LegioReach) reach = legio_reach_new (scene->position, 0);
  const int north = legio_scene_facing (scene, "N");
  const LegioRoute *round = legio_reach_find (reach, legio_scene_cell (scene, "H6"), north);

  assert_points (round->stride.march.spent, "3");
  assert_non_null (legio_reach_find (reach, legio_scene_cell (scene, "H1"), north));
  assert_null (legio_reach_find (reach, legio_scene_cell (scene, "L1"), north));
}

static void
orders_are_for_their_side_and_time (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N HI*LS; N A1 S HI*LS", NULL);

  assert_refuses (scene, "N1 A2", NOT_YOURS);
  assert_refuses (scene, "S1b H7", ABSENT);
  assert_refuses (scene, "S1 place H16", NOT_NOW);
  assert_refuses (scene, "evade yes", NOT_NOW);
  assert_refuses (scene, "first yes", NOT_NOW);
  assert_quiet (scene, "concede");
  assert_refuses (scene, "end", GAME_OVER);
  assert_int_equal (scene->position->winner, LEGIO_SIDE_NORTH);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (distances_and_bearings),
    cmocka_unit_test (a_step_goes_ahead_or_one_point_aside),
    cmocka_unit_test (a_point_of_turn_costs_a_half_or_one),
    cmocka_unit_test (the_slowest_ground_sets_the_allowance),
    cmocka_unit_test (a_road_helps_only_all_the_way),
    cmocka_unit_test (a_backward_step_halves_the_move_rounded_up),
    cmocka_unit_test (friends_give_way_and_enemies_do_not),
    cmocka_unit_test (stopping_before_an_enemy_is_an_attack),
    cmocka_unit_test (an_attacker_must_face_those_who_face_it),
    cmocka_unit_test (some_may_not_attack),
    cmocka_unit_test (a_unit_that_fell_back_waits_one_move),
    cmocka_unit_test (elephants_and_levy_test_before_they_attack),
    cmocka_unit_test (the_test_is_once_a_phase),
    cmocka_unit_test (leaving_a_melee),
    cmocka_unit_test (a_unit_that_left_a_melee_does_not_attack),
    cmocka_unit_test (the_way_found_avoids_disorder),
    cmocka_unit_test (orders_are_for_their_side_and_time),
  };

  return legio_test_run (tests);
}

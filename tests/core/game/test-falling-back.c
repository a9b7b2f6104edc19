/* SPDX-License-Identifier: MIT */

/* Morale, falling back, elephants and Generals. Each figure is worked from the rules' text. */

#include "core/battlefield/deploy.h"
#include "core/game/umpire/retreat.h"
#include "tests/support/battles.h"
#include "tests/support/scene-scripts.h"

/* An engine's hit needs no sight and has no modifiers, so it starts most of these. */
#define ENGINE "N H1 S ENG; "
#define HIT "N1 shoot S1 25 (1) 1; "

static void
assert_shelled (LegioGridShape shape, const char *units, const char *ground, const char *events)
{
  g_autoptr (LegioScene) scene = legio_scene_new (NULL, shape, units, ground);

  legio_scene_unit (scene, "N1")->standing.target = 0;
  legio_scene_skip_to (scene, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  assert_plays (scene, "end", events);
}

#define on_squares(...) assert_shelled (LEGIO_GRID_SQUARE, __VA_ARGS__)

static void
the_margin_of_a_failure_sets_its_result (void **state)
{
  static const char *const units = ENGINE "S H8 E LI*2H";

  on_squares (units, NULL, HIT "S1 morale 65 (65)");
  on_squares (units, NULL, HIT "S1 morale 65 (75); S1 turn N; S1 fall-back H9; S1 fall-back H10");
  on_squares (units, NULL,
              HIT "S1 morale 65 (76); S1 loss 1; S1 turn S; S1 fall-back H9; S1 fall-back H10");
  on_squares (units, NULL,
              HIT "S1 morale 65 (95); S1 loss 1; S1 turn S; S1 fall-back H9; S1 fall-back H10");
  on_squares (units, NULL,
              HIT "S1 morale 65 (96); S1 loss 2; S1 turn S; S1 fall-back H9; S1 fall-back H10");
}

static void
each_hit_is_checked_and_the_worst_counts (void **state)
{
  on_squares (ENGINE "N I1 S ENG; N G1 S ENG; S H8 N LI*2H", NULL,
              HIT "N2 shoot S1 25 (1) 1; N3 shoot S1 25 (1) 1; S1 morale 65 (70); "
                  "S1 morale 60 (71); S1 morale 60 (1); S1 loss 1; S1 destroyed");
}

static void
uphill_is_above_all_who_hit (void **state)
{
  static const char *const units = ENGINE "N I1 S ENG; S H8 N LMI*2H";

  on_squares (units, "hill H8 I1", HIT "N2 shoot S1 25 (99); S1 morale 75 (1)");
  on_squares (units, "hill H8 I1", HIT "N2 shoot S1 25 (1) 1; S1 morale 70 (1); S1 morale 70 (1)");
  on_squares (units, "woods H8", HIT "N2 shoot S1 25 (99); S1 morale 75 (1)");
}

/* Half of 3, 6, 7 and 8, whatever the ground. */
static void
one_move_is_half_that_in_the_open (void **state)
{
  on_squares (ENGINE "S H8 N MI*SS", "steep-hill H9 H10",
              HIT "S1 morale 75 (76); S1 fall-back H9; S1 fall-back H10");
  on_squares (ENGINE "S H8 N MC*SS", NULL,
              HIT "S1 morale 75 (76); S1 fall-back H9; S1 fall-back H10; S1 fall-back H11");
  on_squares (ENGINE "S H8 N LCh", NULL,
              HIT "S1 morale 65 (66); S1 fall-back H9; S1 fall-back H10; S1 fall-back H11; "
                  "S1 fall-back H12");
}

static void
on_hexes_it_zigzags_from_the_middle (void **state)
{
  assert_shelled (LEGIO_GRID_HEX, "N H1 SE ENG; S H8 NW MC*SS", NULL,
                  HIT "S1 morale 75 (76); S1 turn NE; S1 fall-back I9; S1 fall-back H10; "
                      "S1 fall-back I11");
  assert_shelled (LEGIO_GRID_HEX, "N R1 SE ENG; S R8 NW MI*SS", NULL,
                  HIT
                  "S1 morale 75 (86); S1 loss 1; S1 turn SW; S1 fall-back R9; S1 fall-back R10");
}

#define FAILS HIT "S1 morale 75 (76)"

static void
it_goes_round_what_it_cannot_enter_and_through_friends (void **state)
{
  on_squares (ENGINE "S H8 N MI*SS", "lake H9", FAILS "; S1 fall-back I9; S1 fall-back I10");
  on_squares (ENGINE "S H8 N MI*SS; S H9 N HI*LS", NULL,
              FAILS "; S1 fall-back H9; S1 fall-back H10");
  on_squares (ENGINE "S H8 N MI*SS; S H10 N HI*LS; S H11 N HI*LS", NULL,
              FAILS "; S1 fall-back H9; S1 fall-back H10; S1 fall-back H11; S1 fall-back H12");
  on_squares (ENGINE "S H14 N MI*SS; S H16 N HI*LS", NULL, FAILS "; S1 fall-back H15");
  on_squares (ENGINE "S H15 N MI*SS", NULL, FAILS "; S1 fall-back H16");
}

/* A column down the first file, from `row`. */
static void
field_column (LegioBattle *battle, LegioSide side, int row, guint units)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (battle->rules);

  legio_test_add (roster, units, "MI*SS");
  assert_true (legio_battle_set_roster (battle, side, roster, NULL));
  for (guint i = 0; i < units; i++)
    legio_deployment_counter (&battle->deployments[side], i)->cell =
        (LegioCell){ 0, row + (int) i };
}

static void
it_goes_through_friends_down_the_deepest_table (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_sized_battle ("empty", LEGIO_GRID_SQUARE, 1, "8x72", "1");
  g_autoptr (LegioSetup) setup = NULL;
  g_autoptr (LegioPosition) position = NULL;
  LegioWay way;

  field_column (battle, LEGIO_SIDE_NORTH, 0, 1);
  field_column (battle, LEGIO_SIDE_SOUTH, 1, 70);
  setup = legio_setup_new (battle, NULL, NULL);
  position = legio_position_new (setup, NULL);
  legio_umpire_fall_back (&(LegioUmpire){ position, setup }, 0, (LegioFallBack){ 1 }, &way);

  assert_string_equal (legio_board_cell_name (&setup->board, position->bodies[0].cell), "A72");
  assert_int_equal (way.n_cells, 70);
  assert_in_range (way.n_cells, 0, G_N_ELEMENTS (way.cells));
}

static void
only_enemies_make_it_surrender (void **state)
{
  on_squares (ENGINE "S H8 N MI*SS; N H9 S HI*LS", "lake G9 I9",
              FAILS "; S1 surrender; S1 destroyed");
  on_squares (ENGINE "S H8 N MI*SS; N H9 S HI*LS; N I9 S HI*LS", NULL,
              FAILS "; S1 fall-back G9; S1 fall-back G10");
  on_squares (ENGINE "S H8 N MI*SS", "lake G9 H9 I9", FAILS);
  on_squares (ENGINE "S H15 N MI*SS; S H16 N HI*LS", NULL, FAILS);
  assert_shelled (LEGIO_GRID_HEX, "N H1 SE ENG; S H8 NE MI*SS; N H9 E HI*LS; N I9 E HI*LS", NULL,
                  FAILS "; S1 surrender; S1 destroyed");
}

static void
one_held_by_the_edge_is_out_of_melee (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H16 N HI*LS; N H15 S HI*LS", NULL);

  assert_quiet (scene, "S1 attack");
  assert_plays (scene, "end",
                "S1 strike N1 60 (99); S1 strike N1 60 (99); N1 strike S1 60 (99); "
                "N1 strike S1 60 (99); [1] S resolve 50 (90); S1 loss 3");
  assert_strikes (scene, "");
  assert_allows (scene, "N1 attack");
}

/* Elephants are 70 against HI, with 10 for attacking foot. */
static void
elephants_that_fail_strike_the_friends_in_their_way (void **state)
{
  g_autoptr (LegioScene) beaten =
      legio_scene_on_squares ("S H8 N El; S H9 N HI*LS; N H7 S LI*SS", NULL);

  on_squares (ENGINE "S H8 N El; S H9 S HI*LS", NULL,
              HIT "S1 morale 65 (66); S1 fall-back H9; S1 fall-back H10; S1 strike S2 80 (80) 1; "
                  "S1 strike S2 80 (81); S2 morale 90 (91); S2 turn N; S2 fall-back H10; "
                  "S2 fall-back H11");

  /* A lost resolution is no failed check. */
  legio_scene_skip_to (beaten, LEGIO_SIDE_NORTH, LEGIO_PHASE_MOVE);
  assert_quiet (beaten, "N1 attack");
  assert_plays (beaten, "end",
                "S1 strike N1 30 (99); S1 strike N1 30 (99); N1 strike S1 30 (99); "
                "N1 strike S1 30 (99); [2] N resolve 50 (10); S1 loss 3; S1 fall-back H9; "
                "S1 fall-back H10");
}

static void
a_general_is_at_risk_for_each_hit_but_not_for_figures_lost (void **state)
{
  static const char *const units = ENGINE "S H8 N LI*2H; S H8 N General";

  on_squares (units, NULL, HIT "S2 general 96 (96); S2 destroyed; S1 morale 65 (1)");
  on_squares (units, "woods H9 H10",
              HIT "S2 general 96 (95); S1 morale 70 (81); S1 loss 1; S1 turn S; S1 fall-back H9; "
                  "S1 fall-back H10; S2 fall-back H9; S2 fall-back H10");
}

static void
a_general_helps_his_unit_and_outlives_it (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N HI*LS; S H8 N General; S M12 N HI*LS; N H7 S HI*LS", NULL);

  legio_scene_unit (scene, "S1")->hits = 1;
  assert_quiet (scene, "S1 attack");
  assert_plays (scene, "end",
                "S1 strike N1 70 (99); N1 strike S1 60 (99); N1 strike S1 60 (99); "
                "N resolve 65 (60); S1 loss 1; S2 general 96 (1); S1 destroyed");

  /* Alone, he is no enemy to attack, and no obstacle. */
  assert_refuses (scene, "N1 attack", NO_ENEMY_AHEAD);
  assert_allows (scene, "N1 H8 H9");
  assert_plays (scene, "N1 H8", "N1 step H8; S2 fall-back M12");
}

static void
a_general_moves_as_heavy_horse_and_turns_freely (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S H8 N HI*LS; S H8 N General; S H14 N HI*LS; S K8 N General; N A1 S HI*LS", "woods G8");

  assert_allows (scene, "S2 S H9 H10 H11 H12 H13 H14 N");
  assert_refuses (scene, "S2 S H9 H10 H11 H12 H13 H14 H15", TOO_FAR);
  assert_refuses (scene, "S2 W G8", IMPASSABLE);
  assert_refuses (scene, "S2 E I8 J8 K8", OCCUPIED);
  assert_plays (scene, "S1 H7", "S1 step H7");
  assert_stands (scene, "S2", "H8 N 0");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_margin_of_a_failure_sets_its_result),
    cmocka_unit_test (each_hit_is_checked_and_the_worst_counts),
    cmocka_unit_test (uphill_is_above_all_who_hit),
    cmocka_unit_test (one_move_is_half_that_in_the_open),
    cmocka_unit_test (on_hexes_it_zigzags_from_the_middle),
    cmocka_unit_test (it_goes_round_what_it_cannot_enter_and_through_friends),
    cmocka_unit_test (it_goes_through_friends_down_the_deepest_table),
    cmocka_unit_test (only_enemies_make_it_surrender),
    cmocka_unit_test (one_held_by_the_edge_is_out_of_melee),
    cmocka_unit_test (elephants_that_fail_strike_the_friends_in_their_way),
    cmocka_unit_test (a_general_is_at_risk_for_each_hit_but_not_for_figures_lost),
    cmocka_unit_test (a_general_helps_his_unit_and_outlives_it),
    cmocka_unit_test (a_general_moves_as_heavy_horse_and_turns_freely),
  };

  return legio_test_run (tests);
}

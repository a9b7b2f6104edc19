/* SPDX-License-Identifier: MIT */

/* A position for each thing that the computer player should know how to do. */

#include "tests/support/computer-scenes.h"
#include "tests/support/house-rules.h"

/* Pikes strike horse at 80 to the front, and at 40 once they are taken in the flank. */
static void
it_takes_a_flank (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S L11 N HC*LS,Sh; N L8 S HI*PK,Sh", NULL);
  const LegioEvent attack = legio_scene_play_until_attack (scene, 2);

  assert_int_equal (attack.kind, LEGIO_EVENT_ATTACK);
  assert_int_not_equal (legio_board_approach (&scene->setup->board, attack.to,
                                              legio_scene_facing (scene, "S"), attack.from),
                        LEGIO_APPROACH_FRONT);
}

/* The lakes leave only the front, where it is 40 against 90. */
static void
it_declines_a_bad_attack (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_new (
      NULL, LEGIO_GRID_SQUARE, "S L10 N HC*J,Sh; N L8 S HI*PK,Sh*Elite", "lake K8 K7 L7 M7 M8");

  assert_int_not_equal (legio_scene_play_until_attack (scene, 2).kind, LEGIO_EVENT_ATTACK);
}

/* The same attack is a good one where pikes are useless against horse. */
static void
it_knows_troops_by_their_figures (void **state)
{
  const LegioRules *rules = legio_test_house_rules (
      "legio-quaternarius", "40 80 120 50 120 150 150 50 80 150", "0 0 0 0 0 0 0 0 0 0");
  g_autoptr (LegioScene) scene = legio_scene_new (
      rules, LEGIO_GRID_SQUARE, "S L10 N HC*J,Sh; N L8 S HI*PK,Sh*Elite", "lake K8 K7 L7 M7 M8");

  assert_int_equal (legio_scene_play_until_attack (scene, 2).kind, LEGIO_EVENT_ATTACK);
}

static void
it_keeps_a_line (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S K15 N HI*LS,Sh; S L15 N HI*LS,Sh; S M15 N HI*LS,Sh; S N15 N HI*LS,Sh;"
      "N K2 S HI*LS,Sh; N L2 S HI*LS,Sh; N M2 S HI*LS,Sh; N N2 S HI*LS,Sh",
      NULL);

  legio_scene_play_turns (scene, &legio_hold_player, 2);
  assert_stands (scene, "S1", "K9 N 8");
  assert_stands (scene, "S2", "L9 N 8");
  assert_stands (scene, "S3", "M9 N 8");
  assert_stands (scene, "S4", "N9 N 8");
}

/* The pikes could not reach the horse, which are on their flank. */
static void
it_guards_its_flank (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S L10 N HI*PK,Sh; N R10 W HC*LS,Sh", NULL);
  const LegioBody *pikes = legio_scene_unit (scene, "S1");

  legio_scene_play_phase (scene, &legio_computer_player);
  assert_int_equal (legio_board_approach (&scene->setup->board, pikes->cell, pikes->facing,
                                          legio_scene_cell (scene, "R10")),
                    LEGIO_APPROACH_FRONT);
}

/* Lancers cannot enter woods, and would ride the archers down in the open. */
static void
it_takes_shelter (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S L10 N LI*B; N L5 S HC*LS,Sh", "woods N10");

  legio_scene_play_phase (scene, &legio_computer_player);
  assert_int_equal (legio_scene_unit (scene, "S1")->cell, legio_scene_cell (scene, "N10"));
}

/* The horse can reach it wherever it goes. The hill costs them 10, and leaves it in good order. */
static void
it_takes_high_ground (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S L10 N LMI*CXB; N L4 S LC*J,Sh", "hill M9");

  legio_scene_play_phase (scene, &legio_computer_player);
  assert_int_equal (legio_scene_unit (scene, "S1")->cell, legio_scene_cell (scene, "M9"));
}

/* Bows hit cataphracts on 10, and medium foot without shields on 35. */
static void
it_shoots_at_what_it_can_hurt (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S L10 N MI*B; N K7 S SHC*LS; N N6 S MI*2H", NULL);

  legio_scene_skip_to (scene, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  legio_scene_play_phase (scene, &legio_computer_player);
  assert_int_equal (legio_scene_unit (scene, "S1")->standing.target,
                    legio_scene_body (scene, "N2"));
}

static void
it_screens_with_skirmishers (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S L12 N LI*J; S L13 N HI*LS,Sh; S M13 N HI*LS,Sh; N L5 S HI*PK,Sh; N M5 S HI*PK,Sh", NULL);

  legio_scene_play_phase (scene, &legio_computer_player);
  assert_true (legio_scene_unit (scene, "S1a")->open);
  assert_true (legio_scene_row_of (scene, "S1a") <= legio_scene_row_of (scene, "S2"));
  assert_true (legio_scene_row_of (scene, "S1b") <= legio_scene_row_of (scene, "S3"));
}

/* From 3 cells a javelin reaches the pikes. They need 2 of their 3 to attack, and the stand
 * evades 2. */
static void
it_shoots_and_evades (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S L8 N LI*J; N L2 S HI*PK,Sh", NULL);

  legio_scene_play_turns (scene, &legio_rush_player, 3);
  assert_true (legio_scene_count_events (scene, LEGIO_EVENT_SHOOT, LEGIO_NO_BODY) > 0);
  assert_true (legio_scene_count_events (scene, LEGIO_EVENT_FALL_BACK, LEGIO_NO_BODY) > 0);
  assert_int_equal (legio_scene_unit (scene, "S1a")->hits + legio_scene_unit (scene, "S1b")->hits,
                    4);
}

/* Horse would catch a stand that evaded, and destroy it with no fight. */
static void
it_closes_against_horse (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S L10 N LI*J; N L4 S MC*J,Sh", NULL);

  assert_quiet (scene, "S1 open M10; end; end");
  legio_scene_play_phase (scene, &legio_computer_player);
  assert_false (legio_scene_unit (scene, "S1")->open);
}

/* As after a round that neither lost by. */
static void
lock_in_melee (LegioScene *scene)
{
  legio_scene_unit (scene, "S1")->contacts = 1U << legio_scene_facing (scene, "N");
  legio_scene_unit (scene, "N1")->contacts = 1U << legio_scene_facing (scene, "S");
}

/* The horse strike at 20, and the spearmen at 90. */
static void
it_leaves_only_a_melee_that_it_is_losing (void **state)
{
  g_autoptr (LegioScene) losing =
      legio_scene_on_squares ("S L9 N MC*J,Sh; N L8 S HI*LS,Sh*Elite", NULL);
  g_autoptr (LegioScene) winning =
      legio_scene_on_squares ("S L9 N HI*LS,Sh*Elite; N L8 S MC*J,Sh", NULL);

  lock_in_melee (losing);
  legio_scene_play_phase (losing, &legio_computer_player);
  assert_true (legio_scene_unit (losing, "S1")->left_melee);

  lock_in_melee (winning);
  legio_scene_play_phase (winning, &legio_computer_player);
  assert_stands (winning, "S1", "L9 N 8");
}

/* The stray is the nearer by a cell. */
static void
it_is_not_drawn_off_by_a_stray (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S L14 N HI*LS,Sh; N B14 E LI*J; N K3 S MI*SS,Sh; N L3 S MI*SS,Sh; N M3 S MI*SS,Sh", NULL);

  legio_scene_play_phase (scene, &legio_computer_player);
  assert_stands (scene, "S1", "L11 N 8");
}

static void
its_engines_stand_and_shoot (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S L15 N ENG; N L3 S ENG; N M3 S MI*B", NULL);

  legio_scene_play_phase (scene, &legio_computer_player);
  assert_stands (scene, "S1", "L15 N 2");
}

static void
its_general_stays_behind_the_line (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_new (
      NULL, LEGIO_GRID_SQUARE,
      "S L15 N HI*LS,Sh; S M15 N HI*LS,Sh; S L16 N General; N L2 S MI*SS,Sh", NULL);
  const LegioBody *bodies = scene->position->bodies;
  const LegioGrid *grid = &scene->setup->board.grid;

  legio_scene_play_until_attack (scene, 2);
  assert_true (legio_grid_cell (grid, bodies[0].cell).row < 12);
  assert_in_range (legio_grid_cell (grid, bodies[4].cell).row -
                       legio_grid_cell (grid, bodies[0].cell).row,
                   1, 2);
}

static gboolean
general_joins (const char *units, gboolean in_melee)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (units, NULL);

  if (in_melee)
    lock_in_melee (scene);
  legio_scene_play_phase (scene, &legio_computer_player);
  return legio_scene_unit (scene, "S2")->cell == legio_scene_unit (scene, "S1")->cell;
}

/* Each hit on his unit may cost his 25 points. Javelins hit cataphracts on 10, and axes hit foot
 * on 90. */
static void
its_general_joins_a_melee_that_is_worth_the_risk (void **state)
{
  assert_true (general_joins ("S L9 N SHC*LS; S L12 N General; N L8 S HI*J,Sh", TRUE));
  assert_false (general_joins ("S L9 N HI*SS,Sh; S L12 N General; N L8 S HI*2H*Elite", TRUE));
}

/* He adds 5 to their shooting. */
static void
its_general_joins_archers_that_are_out_of_danger (void **state)
{
  assert_true (general_joins ("S L11 N MI*B; S L13 N General; N L3 S HI*LS,Sh", FALSE));
  assert_false (general_joins ("S L11 N MI*B; S L13 N General; N L3 S HI*B", FALSE));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_takes_a_flank),
    cmocka_unit_test (it_declines_a_bad_attack),
    cmocka_unit_test (it_knows_troops_by_their_figures),
    cmocka_unit_test (it_keeps_a_line),
    cmocka_unit_test (it_guards_its_flank),
    cmocka_unit_test (it_takes_shelter),
    cmocka_unit_test (it_takes_high_ground),
    cmocka_unit_test (it_shoots_at_what_it_can_hurt),
    cmocka_unit_test (it_screens_with_skirmishers),
    cmocka_unit_test (it_shoots_and_evades),
    cmocka_unit_test (it_closes_against_horse),
    cmocka_unit_test (it_leaves_only_a_melee_that_it_is_losing),
    cmocka_unit_test (it_is_not_drawn_off_by_a_stray),
    cmocka_unit_test (its_engines_stand_and_shoot),
    cmocka_unit_test (its_general_stays_behind_the_line),
    cmocka_unit_test (its_general_joins_a_melee_that_is_worth_the_risk),
    cmocka_unit_test (its_general_joins_archers_that_are_out_of_danger),
  };

  return legio_test_run (tests);
}

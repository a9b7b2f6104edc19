/* SPDX-License-Identifier: MIT */

/* Skirmish order, evading and flamethrowers. Each figure is worked from the rules' text. */

#include "tests/support/scene-scripts.h"

/* As if the unit had lost a stand and then opened. */
static void
make_lone_stand (LegioScene *scene, const char *name)
{
  legio_scene_unit (scene, name)->hits /= 2;
  legio_scene_unit (scene, name)->open = TRUE;
}

static void
opening_costs_two_and_each_stand_has_the_rest (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N LI*2H; S G8 N HI*LS; S M8 N LI*2H; N A1 S HI*LS", "lake H9");

  assert_refuses (scene, "S2 open F8", NEVER_OPENS);
  assert_refuses (scene, "S1 open G8", OCCUPIED);
  assert_refuses (scene, "S1 open H9", IMPASSABLE);
  assert_refuses (scene, "S1 open J8", NOT_NEIGHBOUR);
  assert_refuses (scene, "S1 close", FORMED_ALREADY);
  assert_plays (scene, "S1 open I8", "S1a open H8 N; S1b open I8 N");
  assert_refuses (scene, "S1a open H7", OPEN_ALREADY);
  assert_quiet (scene, "S1a H7 H6");
  assert_allows (scene, "S1b I7 I6");
  assert_refuses (scene, "S1b I7 I6 I5", TOO_FAR);

  assert_quiet (scene, "S3 M7 M6 NE");
  assert_refuses (scene, "S3 open N6", TOO_FAR);
}

static void
hits_are_shared_and_added_up (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N LMI*2H; N A1 S HI*LS", NULL);

  legio_scene_unit (scene, "S1")->hits = 5;
  assert_quiet (scene, "S1 open I8");
  assert_stands (scene, "S1a", "H8 N 3");
  assert_stands (scene, "S1b", "I8 N 2");

  /* Two stands with three hits between them are one stand. */
  legio_scene_unit (scene, "S1a")->hits = 1;
  assert_plays (scene, "S1b close", "S1 close I8 N");
  assert_stands (scene, "S1", "I8 N 3");
  assert_stands (scene, "S1b", "gone");
  assert_int_equal (legio_body_stands (scene->position, 0), 1);
  assert_refuses (scene, "S1 I7", TOO_FAR);
}

static void
stands_close_side_by_side (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N LC*SS; N A1 S HI*LS", NULL);

  assert_quiet (scene, "S1 open I8; S1b J7");
  assert_refuses (scene, "S1a close", APART);
  assert_quiet (scene, "S1a I7 E");
  assert_plays (scene, "S1b close", "S1 close J7 N");

  /* The stand that had gone further has spent 2 + 2½ + 2 of 8. */
  assert_allows (scene, "S1 K6");
  assert_refuses (scene, "S1 J6 J5", TOO_FAR);
}

static void
a_lone_stand_opens_and_closes_where_it_is (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N LI*2H; N A1 S HI*LS", NULL);

  legio_scene_unit (scene, "S1")->hits = 2;
  assert_refuses (scene, "S1 open I8", LONE_STAND);
  assert_plays (scene, "S1 open", "S1a open H8 N");
  assert_plays (scene, "S1a close", "S1 close H8 N");
}

/* LI have 65. The bow's 20 is 5 less at a stand in skirmish order. */
static void
a_stand_is_lost_once_its_twin_is_gone (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N LI*2H; N H5 S MI*B", NULL);

  assert_quiet (scene, "S1 open H9; end");
  assert_plays (scene, "end", "N1 shoot S1a 15 (15) 1; N1 shoot S1a 15 (16); S1a morale 65 (65)");
  assert_plays (scene, "end", "N1 shoot S1a 15 (1) 1; N1 shoot S1a 15 (1) 1; S1a destroyed");
  assert_quiet (scene, "end");
  assert_plays (scene, "end", "N1 shoot S1b 15 (1) 1; N1 shoot S1b 15 (99); S1b morale 60 (60)");
}

static void
a_stand_evades_formed_troops_once (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H9 N HC*SS; N H7 E LI*2H; N A1 S HI*LS", NULL);

  make_lone_stand (scene, "N1");
  legio_scene_unit (scene, "N1")->standing.evades = FALSE;
  assert_plays (scene, "S1 H8", "S1 step H8; S1 attack N1a; N1a fall-back H6; N1a fall-back H5");
  assert_stands (scene, "N1a", "H5 E 2");
  assert_plays (scene, "S1 H7 H6", "S1 step H7; S1 step H6; S1 attack N1a; N1a destroyed");
  assert_allows (scene, "S1 H5 H4 H3");
  assert_refuses (scene, "S1 H5 H4 H3 H2", TOO_FAR);
}

static void
evading_on_hexes (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_hexes ("S G8 E HI*LS; N H8 W LC*SS", NULL);

  make_lone_stand (scene, "N1");
  assert_plays (scene, "S1 attack",
                "S1 attack N1a; N1a fall-back I8; N1a fall-back J8; N1a fall-back K8; "
                "N1a fall-back L8");
}

static void
an_evader_has_one_cell_more_to_clear_friends (void **state)
{
  static const char *const lakes = "lake G7 G6 G5 G4 I7 I6 I5 I4";
  g_autoptr (LegioScene) clear =
      legio_scene_on_squares ("S H8 N HI*LS; N H7 S LI*2H; N H5 S HI*LS", lakes);
  g_autoptr (LegioScene) crowded =
      legio_scene_on_squares ("S H8 N HI*LS; N H7 S LI*2H; N H5 S HI*LS; N H4 S HI*LS", lakes);
  g_autoptr (LegioScene) cornered =
      legio_scene_on_squares ("S H3 N HI*LS; N H2 S LI*2H; N A8 S HI*LS", "lake G1 G2 I1 I2");

  make_lone_stand (clear, "N1");
  make_lone_stand (crowded, "N1");
  make_lone_stand (cornered, "N1");
  assert_plays (clear, "S1 attack",
                "S1 attack N1a; N1a fall-back H6; N1a fall-back H5; N1a fall-back H4");
  assert_plays (crowded, "S1 attack", "S1 attack N1a; N1a destroyed");
  assert_plays (cornered, "S1 attack", "S1 attack N1a; N1a destroyed");
}

/* A two-handed weapon is 90 against LI, who are shieldless with theirs. */
static void
a_stand_may_fight_a_stand (void **state)
{
  static const char *const units = "S H8 N LI*2H; N H7 S LI*2H";
  g_autoptr (LegioScene) by_default = legio_scene_on_squares (units, NULL);
  g_autoptr (LegioScene) standing = legio_scene_on_squares (units, NULL);
  g_autoptr (LegioScene) asked = legio_scene_on_squares (units, NULL);
  LegioScene *const scenes[] = { by_default, standing, asked };

  for (guint i = 0; i < G_N_ELEMENTS (scenes); i++)
    {
      make_lone_stand (scenes[i], "S1");
      make_lone_stand (scenes[i], "N1");
    }
  assert_plays (by_default, "S1a attack", "S1a attack N1a; N1a fall-back H6; N1a fall-back H5");

  assert_quiet (standing, "end; N1a evades no; end; S1a attack");
  assert_strikes (standing, "S1a N1a 110; N1a S1a 110");

  assert_quiet (asked, "end; ask yes; end; S1a attack");
  assert_int_equal (asked->position->asked, LEGIO_SIDE_NORTH);
  assert_refuses (asked, "end", NOT_NOW);
  assert_plays (asked, "evade yes", "N1a fall-back H6; N1a fall-back H5");
  assert_allows (asked, "S1a H7");
}

/* It hits on 80. Foot that it hits have 10 less morale, and riders 20. */
static void
a_flamethrower_shoots_at_an_attacker_to_its_front (void **state)
{
  g_autoptr (LegioScene) foot =
      legio_scene_on_squares ("S H8 N HI*LS; N H7 S LHI*Flamethrower", NULL);
  g_autoptr (LegioScene) horse =
      legio_scene_on_squares ("S H8 N HC*SS; N H7 S LHI*Flamethrower", NULL);
  g_autoptr (LegioScene) flank =
      legio_scene_on_squares ("S G7 E HI*LS; N H7 S LHI*Flamethrower", NULL);

  assert_plays (foot, "S1 attack",
                "S1 attack N1; N1 shoot S1 80 (80) 1; S1 morale 80 (80); N1 fall-back H6; "
                "N1 fall-back H5");
  assert_plays (horse, "S1 attack",
                "S1 attack N1; N1 shoot S1 80 (1) 1; S1 morale 65 (66); S1 fall-back H9; "
                "S1 fall-back H10; S1 fall-back H11");
  assert_refuses (horse, "S1 H10", HALTED);
  assert_plays (flank, "S1 attack", "S1 attack N1; N1 fall-back I7; N1 fall-back J7");
}

static void
a_flamethrower_dies_if_fought_and_never_joins_in (void **state)
{
  g_autoptr (LegioScene) fought =
      legio_scene_on_squares ("S H8 N HI*LS; N H7 S LHI*Flamethrower", NULL);
  g_autoptr (LegioScene) beside =
      legio_scene_on_squares ("S H8 N HI*LS; N H7 S HI*LS; N I7 S LHI*Flamethrower", NULL);

  legio_scene_unit (fought, "N1")->standing.evades = FALSE;
  assert_plays (fought, "S1 attack", "S1 attack N1; N1 shoot S1 80 (81)");
  assert_plays (fought, "end", "N1 destroyed");
  assert_quiet (beside, "S1 attack");
  assert_strikes (beside, "S1 N1 60; N1 S1 60");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (opening_costs_two_and_each_stand_has_the_rest),
    cmocka_unit_test (hits_are_shared_and_added_up),
    cmocka_unit_test (stands_close_side_by_side),
    cmocka_unit_test (a_lone_stand_opens_and_closes_where_it_is),
    cmocka_unit_test (a_stand_is_lost_once_its_twin_is_gone),
    cmocka_unit_test (a_stand_evades_formed_troops_once),
    cmocka_unit_test (evading_on_hexes),
    cmocka_unit_test (an_evader_has_one_cell_more_to_clear_friends),
    cmocka_unit_test (a_stand_may_fight_a_stand),
    cmocka_unit_test (a_flamethrower_shoots_at_an_attacker_to_its_front),
    cmocka_unit_test (a_flamethrower_dies_if_fought_and_never_joins_in),
  };

  return legio_test_run (tests);
}

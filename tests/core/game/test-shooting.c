/* SPDX-License-Identifier: MIT */

/* Range, arcs, sight and the shooting phase. Each figure is worked from the rules' text. */

#include "core/game/aiming.h"
#include "core/game/sight.h"
#include "tests/support/scene-scripts.h"

/* What S1 could shoot at in each of the cells, by a letter: yes, or no for its range, its arc, a
 * friend ahead or its sight. */
static void
assert_aims (const LegioScene *scene, const char *cells, const char *expected)
{
  static const char letters[LEGIO_N_REFUSALS] = {
    [LEGIO_ALLOWED] = 'y',
    [LEGIO_REFUSED_OUT_OF_RANGE] = 'R',
    [LEGIO_REFUSED_OUT_OF_ARC] = 'A',
    [LEGIO_REFUSED_FRIEND_AHEAD] = 'F',
    [LEGIO_REFUSED_OUT_OF_SIGHT] = 'S',
  };
  g_auto (GStrv) names = g_strsplit (cells, " ", -1);
  g_autoptr (GString) found = g_string_new (NULL);

  for (char **name = names; *name != NULL; name++)
    g_string_append_c (
        found, letters[legio_body_check_aim (scene->position, 0, legio_scene_cell (scene, *name))]);
  assert_string_equal (found->str, expected);
}

/* The cells go round from the shooter's left rear, to its right and then behind it. */
static void
assert_arc (const char *code, gboolean open, const char *on_squares, const char *on_hexes)
{
  g_autofree char *north = g_strdup_printf ("S H8 N %s; N X1 S HI*LS", code);
  g_autofree char *east = g_strdup_printf ("S H8 E %s; N X1 SW HI*LS", code);
  g_autoptr (LegioScene) squares = legio_scene_on_squares (north, NULL);
  g_autoptr (LegioScene) hexes = legio_scene_on_hexes (east, NULL);

  legio_scene_unit (squares, "S1")->open = legio_scene_unit (hexes, "S1")->open = open;
  /* 153°, 135°, 117°, 90°, 63° and 45° on either side. */
  assert_aims (squares, "G10 F10 F9 F8 F7 F6 J6 J7 J8 J9 J10 I10 H10", on_squares);
  /* 150°, 120°, 90° and 60°. */
  assert_aims (hexes, "G7 G6 H6 I6 I10 H10 G10 G9 F8", on_hexes);
}

static void
arcs (void **state)
{
  assert_arc ("MI*B", FALSE, "AAAAAyyAAAAAA", "AAAyyAAAA");
  assert_arc ("ENG", FALSE, "AAAAAyyAAAAAA", "AAAyyAAAA");
  assert_arc ("LI*B", TRUE, "AAAyyyyyyAAAA", "AAyyyyAAA");
  assert_arc ("LC*B", FALSE, "AyyyyyyAAAAAA", "AyyyyAAAA");
  assert_arc ("LC*B", TRUE, "AyyyyyyyyAAAA", "AyyyyyAAA");
  assert_arc ("HCh*B", FALSE, "AyyyyyyyyyyAA", "AyyyyyyAA");
  assert_arc ("El*B", FALSE, "yyyyyyyyyyyyy", "yyyyyyyyy");
}

static void
ranges_count_diagonals_as_moves_do (void **state)
{
  g_autoptr (LegioScene) bows = legio_scene_on_squares ("S H12 N MI*B; N X1 S HI*LS", NULL);
  g_autoptr (LegioScene) javelins = legio_scene_on_squares ("S H8 N LI*J; N X1 S HI*LS", NULL);
  g_autoptr (LegioScene) hexes = legio_scene_on_hexes ("S H8 E LI*J; N X1 SW HI*LS", NULL);

  assert_aims (bows, "H2 H1 I2 N6 O5", "yRRyR");
  assert_aims (javelins, "H5 I5 J6 H4", "yRyR");
  assert_aims (hexes, "K8 L8 J5 J4", "yRyR");
}

static void
woods_units_and_hills_block_sight (void **state)
{
  g_autoptr (LegioScene) ground =
      legio_scene_on_squares ("S H8 N El*B; N H10 S HI*LS; S F8 N General",
                              "woods H6; house J6; oasis J8; hill F6; marsh J10; works F10");
  g_autoptr (LegioScene) from_hill =
      legio_scene_on_squares ("S H8 N El*B; N H10 S HI*LS; S H7 N HI*LS", "hill H8 F6; woods J8");
  g_autoptr (LegioScene) at_hill =
      legio_scene_on_squares ("S H8 N MI*B; S H7 N HI*LS; N X1 S HI*LS", "hill H4");

  assert_aims (ground, "H6 H5 K5 K8 E5 F6 H11 K11 E11 E8", "ySSSSySyyy");
  assert_aims (from_hill, "H11 H4 E5 K8", "yyyS");
  assert_aims (at_hill, "H4 H5 J6", "yFF");
}

static void
a_corner_does_not_block_and_a_boundary_needs_both_cells (void **state)
{
  g_autoptr (LegioScene) corner =
      legio_scene_on_squares ("S H8 N MI*B; N X1 S HI*LS", "woods H7 I8");
  g_autoptr (LegioScene) one_side =
      legio_scene_on_hexes ("S H8 NE MI*B; N X1 SW HI*LS", "woods H7");
  g_autoptr (LegioScene) both_sides =
      legio_scene_on_hexes ("S H8 NE El*B; N I7 SW HI*LS", "woods H7");

  assert_aims (corner, "J6 I6 H6", "ySS");
  assert_aims (one_side, "H6 H4", "yy");
  assert_aims (both_sides, "H6 H4", "SS");
}

static void
engines_shoot_overhead_and_first (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S H16 N MI*B; S L16 N ENG; S L15 N HI*LS; N H6 S MI*B", "woods K13 K12");

  /* The archers fall back out of range before they can shoot. */
  legio_scene_skip_to (scene, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  assert_plays (scene, "end",
                "S2 shoot N1 25 (25) 1; N1 morale 65 (66); N1 fall-back H5; N1 fall-back H4");
}

/* Bows are 20 against LI, and 5 more at the shieldless. LI*B have a morale of 55. */
static void
other_shots_fall_together (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N LI*B; N H5 S LI*B; N A1 S HI*LS", NULL);

  legio_scene_unit (scene, "N1")->hits = 1;
  legio_scene_skip_to (scene, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  assert_plays (scene, "end",
                "S1 shoot N1 25 (25) 1; S1 shoot N1 25 (1) 1; N1 shoot S1 25 (2) 1; N1 destroyed; "
                "S1 morale 55 (55)");
}

static void
assert_shot (const char *units, const char *ground, const char *expected)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (units, ground);

  assert_shots (scene, expected);
}

/* Bows are 30 against MI. */
static void
each_modifier_comes_from_the_position (void **state)
{
  assert_shot ("S H8 N MI*B; N H3 S MI*SS", NULL, "S1 N1 30");
  assert_shot ("S H8 N MI*B; N H2 S MI*SS", NULL, "S1 N1 25");
  assert_shot ("S H8 N MI*B; N H3 S MI*SS", "woods H3", "S1 N1 20");
  assert_shot ("S H8 N MI*B; N H3 S MI*SS", "marsh H3", "S1 N1 30");
  assert_shot ("S H8 N MI*B; N H3 S MI*SS", "hill H3", "S1 N1 25");
  assert_shot ("S H8 N MI*B; N H3 S MI*SS", "stream H8", "S1 N1 20");
  assert_shot ("S H8 N MI*B; N H3 E MI*SS", NULL, "S1 N1 35");
  assert_shot ("S H8 N MI*B; N H3 W MI*SS", NULL, "S1 N1 30");
  assert_shot ("S H8 N MI*B; N H3 N MI*SS", NULL, "S1 N1 35");
  assert_shot ("S H8 N MI*B; S H8 N General; N H3 S MI*SS", NULL, "S1 N1 35");
  assert_shot ("S H8 N MI*B; N H3 S EHC*LS", NULL, "S1 N1 10");
  assert_shot ("S H8 N MI*B; N H3 W EHC*LS", NULL, "S1 N1 20");
  assert_shot ("S H8 N LC*B; N H5 S El", NULL, "S1 N1 15");
  assert_shot ("S H8 N HCh*B; N H4 S El", NULL, "S1 N1 15");
  assert_shot ("S H8 N HCh*B; N H3 S El", NULL, "S1 N1 15");
}

/* Against LC a javelin is 20 and a crossbow 10; against HC 20 and 25. */
static void
the_best_weapon_that_reaches (void **state)
{
  assert_shot ("S H8 N MI*J,CXB; N H5 S LC*SS", NULL, "S1 N1 20");
  assert_shot ("S H8 N MI*J,CXB; N H4 S LC*SS", NULL, "S1 N1 10");
  assert_shot ("S H8 N MI*J,CXB; N H5 S HC*SS", NULL, "S1 N1 25");
}

static void
standing_orders_choose_the_target (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N MI*B; S A8 N HI*LS; N H6 S SHC*LS; N K5 S MI*SS; N E5 S "
                              "HI*LS; N H16 S HI*LS; N G7 S General",
                              NULL);

  assert_shots (scene, "S1 N1 10");
  assert_quiet (scene, "S1 aim likeliest");
  assert_shots (scene, "S1 N2 30");
  assert_quiet (scene, "S1 aim N3");
  assert_shots (scene, "S1 N3 20");
  assert_quiet (scene, "S1 aim N4");
  assert_shots (scene, "S1 N1 10");
  assert_quiet (scene, "S1 aim hold");
  assert_shots (scene, "");

  assert_refuses (scene, "S2 aim N1", NO_MISSILES);
  assert_refuses (scene, "S1 aim N5", NO_TARGET);
  assert_refuses (scene, "S1 aim S2", NO_TARGET);
}

static void
a_melee_neither_shoots_nor_is_shot_at (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N MI*B; S J9 N MI*B; N H7 S SHC*LS", NULL);

  assert_quiet (scene, "S1 attack");
  assert_plays (scene, "end",
                "N1 strike S1 80 (99); N1 strike S1 80 (99); S1 strike N1 10 (99); "
                "S1 strike N1 10 (99); N resolve 100 (99); S1 loss 1; S1 morale 65 (1)");
  assert_int_equal (legio_body_check_shot (scene->position, 0, 4), LEGIO_REFUSED_IN_MELEE);
  assert_int_equal (legio_body_check_shot (scene->position, 2, 4), LEGIO_REFUSED_TARGET_IN_MELEE);
}

static void
a_side_is_asked_in_the_other_half_only_if_it_wants (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N MI*B; N H5 S HI*LS", NULL);

  assert_quiet (scene, "ask yes; end");
  assert_int_equal (scene->position->mover, LEGIO_SIDE_NORTH);
  assert_int_equal (scene->position->asked, LEGIO_SIDE_SOUTH);
  assert_plays (scene, "end", "S1 shoot N1 20 (21); S1 shoot N1 20 (21)");
  assert_int_equal (scene->position->asked, LEGIO_SIDE_NORTH);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (arcs),
    cmocka_unit_test (ranges_count_diagonals_as_moves_do),
    cmocka_unit_test (woods_units_and_hills_block_sight),
    cmocka_unit_test (a_corner_does_not_block_and_a_boundary_needs_both_cells),
    cmocka_unit_test (engines_shoot_overhead_and_first),
    cmocka_unit_test (other_shots_fall_together),
    cmocka_unit_test (each_modifier_comes_from_the_position),
    cmocka_unit_test (the_best_weapon_that_reaches),
    cmocka_unit_test (standing_orders_choose_the_target),
    cmocka_unit_test (a_melee_neither_shoots_nor_is_shot_at),
    cmocka_unit_test (a_side_is_asked_in_the_other_half_only_if_it_wants),
  };

  return legio_test_run (tests);
}

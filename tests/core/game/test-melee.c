/* SPDX-License-Identifier: MIT */

/* Who fights whom, disorder and the resolution. Each figure is worked from the rules' text. */

#include "core/game/engagement.h"
#include "tests/support/scene-scripts.h"

/* Long spears are 60 against HI. */
#define FOUR_MISSES                                                                                \
  "S1 strike N1 60 (99); S1 strike N1 60 (99); N1 strike S1 60 (99); N1 strike S1 60 (99); "

static void
assert_melee (LegioGridShape shape, const char *units, const char *ground, const char *orders,
              const char *expected)
{
  g_autoptr (LegioScene) scene = legio_scene_new (NULL, shape, units, ground);

  assert_quiet (scene, orders);
  assert_strikes (scene, expected);
}

#define on_squares(...) assert_melee (LEGIO_GRID_SQUARE, __VA_ARGS__)
#define on_hexes(...) assert_melee (LEGIO_GRID_HEX, __VA_ARGS__)

static void
a_defender_takes_front_then_left_then_right (void **state)
{
  on_squares ("S G8 NE HI*LS; S I8 NW HI*LS; S H8 N HI*LS; N H7 S HI*LS", NULL,
              "S1 attack; S2 attack; S3 attack", "S1 N1 60; S2 N1 60; S3 N1 60; N1 S3 60");
  on_squares ("S G8 NE HI*LS; S I8 NW HI*LS; N H7 S HI*LS", NULL, "S1 attack; S2 attack",
              "S1 N1 60; S2 N1 60; N1 S2 60");
  on_hexes ("S I9 NW HI*LS; S I7 SW HI*LS; N H8 E HI*LS", NULL, "S1 attack; S2 attack",
            "S1 N1 60; S2 N1 60; N1 S2 60");
}

/* Two degrees for the defender, and 10 more into its right flank or rear. */
static void
or_else_flank_before_rear_and_then_the_lowest_number (void **state)
{
  on_squares ("S H6 S HI*LS; S G7 E HI*LS; S I7 W HI*LS; N H7 S HI*LS", NULL,
              "S1 attack; S2 attack; S3 attack", "S1 N1 70; S2 N1 70; S3 N1 60; N1 S2 40");

  /* 135° is the rear on squares, and 120° a flank on hexes. */
  on_squares ("S I6 SW HI*LS; N H7 S HI*LS", NULL, "S1 attack", "S1 N1 70; N1 S1 40");
  on_hexes ("S G8 E HI*LS; S H7 SE HI*LS; N H8 E HI*LS", NULL, "S1 attack; S2 attack",
            "S1 N1 70; S2 N1 60; N1 S2 40");
}

static void
a_defender_fights_a_fighter_in_front_rather_than_its_attacker (void **state)
{
  on_squares ("S G7 E HI*LS; S I8 N HI*LS; N H7 S HI*LS; N I7 S HI*LS", NULL,
              "S1 attack; S2 attack", "S1 N1 70; S2 N2 60; N1 S2 40; N2 S2 60");

  /* S2 does not attack, so it is no fighter. */
  on_squares ("S G7 E HI*LS; S H8 N HI*LS; N H7 S HI*LS", NULL, "S1 attack", "S1 N1 70; N1 S1 40");
}

static void
a_neighbour_joins_in_unless_told_not_to (void **state)
{
  static const char *const units = "S H8 N HI*LS; N H7 S HI*LS; N I7 S HI*LS; N G8 N HI*LS";
  g_autoptr (LegioScene) asked = legio_scene_on_squares (units, NULL);

  on_squares (units, NULL, "S1 attack", "S1 N1 60; N1 S1 60; N2 S1 60");
  on_squares (units, NULL, "end; N2 joins no; end; S1 attack", "S1 N1 60; N1 S1 60");

  assert_quiet (asked, "end; ask yes; end; S1 attack; end");
  assert_int_equal (asked->position->awaiting, LEGIO_AWAIT_JOINERS);
  assert_quiet (asked, "N2 joins no");
  assert_plays (asked, "end", FOUR_MISSES "[1] S resolve 50 (49); N1 loss 1; N1 morale 90 (1)");
}

/* Pikes are 120 against HI, and shieldless. Chariots are 40, and elephants 70. */
static void
a_flank_attack_disorders_against_everyone (void **state)
{
  on_squares ("S H8 N HI*LS; S I7 W HI*LS; N H7 S HI*PK", NULL, "S1 attack; S2 attack",
              "S1 N1 80; S2 N1 80; N1 S1 80");
  on_squares ("S I7 W HI*LS; N H7 S HCh", NULL, "S1 attack", "S1 N1 40; N1 S1 40");
  on_squares ("S H6 S HI*LS; N H7 S HCh", NULL, "S1 attack", "S1 N1 50; N1 S1 20");
  on_squares ("S H6 S HI*LS; N H7 S El", NULL, "S1 attack", "S1 N1 40; N1 S1 70");

  /* Both flanks are one cause, and there are four degrees at most. */
  on_squares ("S I7 W HI*LS; S G7 E HI*LS; N H7 S HI*LS", NULL, "S1 attack; S2 attack",
              "S1 N1 60; S2 N1 70; N1 S1 40");
  on_squares ("S I7 W LHI*LS; N H7 S HI*PK", "stream H7", "S1 attack", "S1 N1 70; N1 S1 80");
}

/* HI have two degrees in woods or a river, one on a hill, and two on a steep one. */
static void
the_worst_ground_disorders (void **state)
{
  static const char *const units = "S H8 N HI*LS; N H7 S HI*LS";

  on_squares (units, "woods H8", "S1 attack", "S1 N1 40; N1 S1 60");
  on_squares (units, "woods H7", "S1 attack", "S1 N1 40; N1 S1 40");
  on_squares (units, "hill H7", "S1 attack", "S1 N1 40; N1 S1 50");
  on_squares (units, "hill H7 H8", "S1 attack", "S1 N1 50; N1 S1 50");
  on_squares (units, "hill H7; steep-hill H8", "S1 attack", "S1 N1 40; N1 S1 40");
  on_squares (units, "works H7", "S1 attack", "S1 N1 40; N1 S1 60");
  on_squares ("S H10 N HI*LS; N H7 S HI*LS", "stream H9", "S1 H9 H8", "S1 N1 40; N1 S1 60");
}

static void
ground_passed_through_counts_for_that_move_alone (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H10 N HI*LS; N H7 S HI*LS", "stream H9");

  assert_quiet (scene, "S1 H9 H8");
  assert_plays (scene, "end",
                "N1 strike S1 60 (99); N1 strike S1 60 (99); S1 strike N1 40 (99); "
                "S1 strike N1 40 (99); N resolve 65 (64); S1 loss 1; S1 morale 70 (1)");
  assert_strikes (scene, "S1 N1 60; N1 S1 60");
}

/* A lance is 40 against HI, and their long spears 60 against HC. */
static void
beasts_disorder_by_distance_and_once (void **state)
{
  static const char *const cases[][2] = {
    { "S H8 N HC*LS; N H7 S HI*LS; N L8 N El", "30" },
    { "S H8 N HC*LS; N H7 S HI*LS; N L9 N El", "40" },
    { "S H8 N HC*LS; N H7 S HI*LS; N L8 N El; N D8 N LCam*SS; S H9 N El", "30" },
    { "S H8 N HC*LS; N H7 S HI*LS; S H9 N El", "30" },
    { "S H8 N HC*LS; N H7 S HI*LS; S H10 N El", "40" },
    { "S H8 N HCam*LS; N H7 S HI*LS; N L8 N El", "30" },
    { "S H8 N HCam*LS; N H7 S HI*LS; N L8 N LCam*SS", "40" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *expected = g_strdup_printf ("S1 N1 %s; N1 S1 60", cases[i][1]);

      on_squares (cases[i][0], NULL, "S1 attack", expected);
    }
  on_squares ("S H8 N HI*LS; S J7 E LHI*Flamethrower; N H7 S El", NULL, "S1 attack",
              "S1 N1 30; N1 S1 60");
}

static void
assert_indian_horse (const char *units, const char *expected)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (units, NULL);
  LegioUnitState *horse = &scene->setup->profiles[0].state;

  *horse = legio_army_unit_state (legio_test_army ("mauryan-india"), horse->unit);
  assert_quiet (scene, "S1 attack");
  assert_strikes (scene, expected);
}

static void
horse_that_are_used_to_elephants_still_fear_camels (void **state)
{
  assert_indian_horse ("S H8 N HC*LS; N H7 S HI*LS; N L8 N El", "S1 N1 40; N1 S1 60");
  assert_indian_horse ("S H8 N HC*LS; N H7 S HI*LS; N L8 N El; N D8 N LCam*SS",
                       "S1 N1 30; N1 S1 60");
}

/* The working of a disorder names each kind of cause once, for the foe with whom it counts most. */
static void
a_table_is_read_among_several_foes (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S I7 W HI*LS; S G7 E HI*LS; S H10 N El; N H7 S HC*LS", "hill H7");
  g_autoptr (LegioEngagement) engagement = NULL;
  g_autoptr (LegioWorking) working = NULL;
  g_auto (LegioCauses) causes = { 0 };

  assert_quiet (scene, "S1 attack; S2 attack");
  engagement = legio_engagement_new (scene->position);
  legio_engagement_find_causes (engagement, legio_scene_body (scene, "N1"), &causes);
  working = legio_causes_explain (&causes);
  assert_points (legio_causes_read (&causes), "4");
  assert_value (working->total, "4");
  assert_int_equal (working->steps->len, 4); /* the base, the hill, the elephants and the flanks */
  assert_value (legio_table_read_among (NULL, NULL, 0), "none");
}

/* Pikes count as long spears. Foot who fought chariots have a degree, and the chariots go on
 * attacking in the other side's move. */
static void
later_rounds (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H8 N HCh; N H7 S HI*PK", NULL);

  assert_quiet (scene, "S1 attack");
  assert_plays (scene, "end",
                "N1 strike S1 80 (99); N1 strike S1 80 (99); S1 strike N1 70 (99); "
                "S1 strike N1 70 (99); N resolve 55 (56); N1 loss 1; N1 morale 90 (90)");
  assert_strikes (scene, "S1 N1 70; N1 S1 30");

  /* With no enemy ahead it fights on, and is struck in the left flank. */
  assert_plays (scene, "N1 W", "N1 turn W");
  assert_strikes (scene, "S1 N1 70; N1 S1 5");
}

static void
melees_go_by_their_lowest_number_and_the_south_first (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S A16 N HI*LS; S H8 N HI*LS; S M8 N HI*LS; N M7 S HI*LS; N H7 S HI*LS", NULL);

  assert_quiet (scene, "S2 attack; S3 attack");
  assert_plays (scene, "end",
                "S3 strike N1 60 (99); S3 strike N1 60 (99); N1 strike S3 60 (99); "
                "N1 strike S3 60 (99); [2] N resolve 50 (50); S3 loss 1; N1 loss 1; "
                "S2 strike N2 60 (99); S2 strike N2 60 (99); N2 strike S2 60 (99); "
                "N2 strike S2 60 (99); [2] N resolve 50 (49); S2 loss 1; "
                "S2 morale 90 (1); S3 morale 90 (1); N1 morale 90 (1)");
}

/* The pikes' 150 against LI is a hit, and another on 50. S1's last stand still strikes. Then the
 * survivors' 150 + 120 against 160 is 65. */
static void
hits_fall_together_and_a_defender_turns_to_its_next_choice (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N LI*SS; S I8 NW HI*LS; N H7 S HI*PK", NULL);

  legio_scene_unit (scene, "S1")->hits = 1;
  assert_quiet (scene, "S1 attack; S2 attack");
  assert_plays (scene, "end",
                "N1 strike S1 150 (50) 2; N1 strike S2 120 (21) 1; S2 strike N1 80 (99); "
                "S2 strike N1 80 (99); S1 strike N1 70 (70) 1; S1 destroyed; N resolve 65 (64); "
                "S2 loss 1; S2 morale 90 (1); S2 morale 90 (1); N1 morale 90 (1)");
}

/* 160 against 120 is 60 for the south. S2 was hit in the round, so it takes the odd hit. */
static void
a_resolution_is_dealt_in_turn_and_takes_all_back (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S G8 NE HI*Pi; S H8 N HI*Pi; N H7 S HI*LS", NULL);

  assert_quiet (scene, "S1 attack; S2 attack");
  assert_plays (scene, "end",
                "N1 strike S2 60 (1) 1; N1 strike S2 60 (99); S1 strike N1 40 (99); "
                "S1 strike N1 40 (99); S2 strike N1 40 (99); S2 strike N1 40 (99); "
                "S resolve 60 (100); S2 loss 2; S1 loss 1; S2 fall-back H9; S2 fall-back H10; "
                "S1 turn N; S1 fall-back G9; S1 fall-back G10");
  assert_strikes (scene, "");
}

/* Lances are 40 against HI, and javelins 10 against SHC: 80 to 20 is 4, for a score of 95. */
static void
each_deviation_has_its_result (void **state)
{
  static const struct {
    const char *dice;
    const char *beaten;
  } cases[] = {
    { "81 1", "H8 S 7" }, { "80 1 1", "H8 S 6" }, { "56 1 1 1", "H8 S 5" }, { "55", "H6 S 5" },
    { "46", "H6 S 5" },   { "45", "H6 N 4" },     { "36", "H6 N 4" },       { "35", "H4 N 3" },
    { "25", "H4 N 2" },   { "15", "H4 N 1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioScene) scene = legio_scene_on_squares ("S H9 N SHC*LS; N H8 S HI*J", NULL);
      g_autofree char *dice = g_strconcat ("99 99 99 99 ", cases[i].dice, NULL);

      assert_quiet (scene, "S1 attack");
      legio_scene_play (scene, legio_scene_order (scene, "end"), dice);
      assert_stands (scene, "N1", cases[i].beaten);
    }
}

static void
no_survivors_no_resolution (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S H8 N HI*LS; N H7 S HI*LS; N A1 S HI*LS", NULL);

  legio_scene_unit (scene, "N1")->hits = 1;
  assert_quiet (scene, "S1 attack");
  assert_plays (scene, "end",
                "S1 strike N1 60 (1) 1; S1 strike N1 60 (1) 1; N1 strike S1 60 (1) 1; "
                "N1 destroyed; S1 morale 90 (90)");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_defender_takes_front_then_left_then_right),
    cmocka_unit_test (or_else_flank_before_rear_and_then_the_lowest_number),
    cmocka_unit_test (a_defender_fights_a_fighter_in_front_rather_than_its_attacker),
    cmocka_unit_test (a_neighbour_joins_in_unless_told_not_to),
    cmocka_unit_test (a_flank_attack_disorders_against_everyone),
    cmocka_unit_test (the_worst_ground_disorders),
    cmocka_unit_test (ground_passed_through_counts_for_that_move_alone),
    cmocka_unit_test (beasts_disorder_by_distance_and_once),
    cmocka_unit_test (horse_that_are_used_to_elephants_still_fear_camels),
    cmocka_unit_test (a_table_is_read_among_several_foes),
    cmocka_unit_test (later_rounds),
    cmocka_unit_test (melees_go_by_their_lowest_number_and_the_south_first),
    cmocka_unit_test (hits_fall_together_and_a_defender_turns_to_its_next_choice),
    cmocka_unit_test (a_resolution_is_dealt_in_turn_and_takes_all_back),
    cmocka_unit_test (each_deviation_has_its_result),
    cmocka_unit_test (no_survivors_no_resolution),
  };

  return legio_test_run (tests);
}

/* SPDX-License-Identifier: MIT */

/* What players dislike in the opponents of other computer wargames, each as a position. */

#include "tests/support/computer-scenes.h"

/* Thirteen rows at 3 a turn is four moves. */
static void
it_does_not_dither_at_a_distance (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    {
      g_autoptr (LegioScene) scene =
          legio_scene_new (NULL, shape, "S L15 NE HI*LS,Sh; N L2 SE MI*SS,Sh", NULL);

      assert_int_equal (legio_scene_play_until_attack (scene, 6).kind, LEGIO_EVENT_ATTACK);
    }
}

static void
it_keeps_out_of_bad_ground (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S L11 N HI*LS,Sh; N L7 S MI*SS,Sh", "marsh L8 L9");
  const LegioEvent attack = legio_scene_play_until_attack (scene, 4);

  assert_int_equal (attack.kind, LEGIO_EVENT_ATTACK);
  assert_null (legio_setup_surface_at (scene->setup, attack.from)->kind);
}

/* Pikes move 3, but only 1 in a move that touches the stream: a turn to reach it, two to cross, and
 * one to attack. */
static void
it_does_not_dither_at_a_stream (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares (
      "S L12 N HI*PK,Sh; N L4 S MI*SS,Sh",
      "stream A8 B8 C8 D8 E8 F8 G8 H8 I8 J8 K8 L8 M8 N8 O8 P8 Q8 R8 S8 T8 U8 V8 W8 X8");

  assert_int_equal (legio_scene_play_until_attack (scene, 4).kind, LEGIO_EVENT_ATTACK);
}

static void
it_does_not_deploy_where_it_cannot_get_out (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S L16 N HCh*B; N L2 S MI*SS,Sh", "woods K16 K15 L15 M15 M16");

  legio_scene_rewind (scene);
  assert_int_equal (legio_scene_play_until_attack (scene, 6).kind, LEGIO_EVENT_ATTACK);
}

static void
it_does_not_deploy_in_disorder (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_on_squares ("S L15 N HI*LS,Sh; N L2 S MI*SS,Sh", "marsh L15");

  legio_scene_rewind (scene);
  legio_scene_play_phase (scene, &legio_computer_player);
  assert_null (legio_setup_surface_at (scene->setup, legio_scene_unit (scene, "S1")->cell)->kind);
}

/* Chariots cannot ford, and the only bridge is eight cells aside. */
static void
it_finds_the_bridge (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S L12 N HCh; S M12 N HCh; N L4 S LI*J,Sh",
                       "stream A8 B8 C8 D8 E8 F8 G8 H8 I8 J8 K8 L8 M8 N8 O8 P8 Q8 R8 S8 T8 U8 V8 "
                       "W8 X8; road T9 T8 T7");

  assert_int_equal (legio_scene_play_until_attack (scene, 8).kind, LEGIO_EVENT_ATTACK);
}

/* Light horse move 8, so each has under 17 × 17 cells to go to. It may look at each twice in a
 * phase, but never at one unit's moves for each of another's. */
static void
it_does_not_think_for_long (void **state)
{
  const guint n_units = 48;
  g_autoptr (GString) units = g_string_new ("N A1 S General");
  g_autoptr (LegioScene) scene = NULL;
  gpointer memory;
  guint n_orders = 0;

  for (guint i = 0; i < n_units; i++)
    g_string_append_printf (units, "; S %c%u N LC*J; N %c%u S HI*PK,Sh", 'A' + i % 24, 11 + i / 24,
                            'A' + i % 24, 4 + i / 24);
  scene = legio_scene_on_squares (units->str, NULL);
  memory = legio_computer_player.new_memory (scene->setup);
  for (LegioOrder order = legio_computer_player.decide (memory, scene->position);
       order.kind != LEGIO_ORDER_END;
       order = legio_computer_player.decide (memory, scene->position), n_orders++)
    legio_scene_play (scene, order, "");

  /* Each may open, and then each of its stands may move, and choose whether to evade. */
  assert_in_range (n_orders, 1, 5 * n_units);
  assert_in_range (legio_computer_count_effort (memory), n_units, 2 * 2 * n_units * 17 * 17);
  legio_computer_player.free_memory (memory);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_does_not_dither_at_a_distance),
    cmocka_unit_test (it_keeps_out_of_bad_ground),
    cmocka_unit_test (it_does_not_dither_at_a_stream),
    cmocka_unit_test (it_does_not_deploy_where_it_cannot_get_out),
    cmocka_unit_test (it_does_not_deploy_in_disorder),
    cmocka_unit_test (it_finds_the_bridge),
    cmocka_unit_test (it_does_not_think_for_long),
  };

  return legio_test_run (tests);
}

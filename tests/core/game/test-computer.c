/* SPDX-License-Identifier: MIT */

/* The computer player: positions that tempt it to play badly, and its score against the yardsticks.
 */

#include "core/game/players/computer/computer.h"
#include "core/game/seeded-dice.h"
#include "core/playtest/pairing.h"
#include "tests/support/house-rules.h"
#include "tests/support/scenes.h"

/* The computer has the south, and the north holds. It stops once the south has attacked, at the
 * end of that move, or when `last_turn` is over. Returns the first attack, whose `kind` is another
 * if there was none. */
static LegioEvent
play_until_attack (LegioScene *scene, guint last_turn)
{
  gpointer memory = legio_computer_player.new_memory (scene->setup);
  LegioPosition *position = scene->position;
  LegioSeededDice dice = { 1 };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);
  LegioEvent attack = { LEGIO_EVENT_DEPLOY };

  while (position->turn <= last_turn && position->awaiting != LEGIO_AWAIT_NOTHING)
    {
      const LegioOrder order = position->asked == LEGIO_SIDE_SOUTH
                                   ? legio_computer_player.decide (memory, position)
                                   : legio_hold_player.decide (NULL, position);

      if (order.kind == LEGIO_ORDER_END && attack.kind == LEGIO_EVENT_ATTACK)
        break;
      assert_true (legio_position_apply (position, &order, &cup, scene->events, NULL));
      for (guint i = 0; i < scene->events->len && attack.kind != LEGIO_EVENT_ATTACK; i++)
        attack = g_array_index (scene->events, LegioEvent, i);
    }
  legio_computer_player.free_memory (memory);
  return attack;
}

/* Thirteen rows at 3 a turn is four moves. */
static void
it_does_not_dither_at_a_distance (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    {
      g_autoptr (LegioScene) scene =
          legio_scene_new (NULL, shape, "S L15 NE HI*LS,Sh; N L2 SE MI*SS,Sh", NULL);

      assert_int_equal (play_until_attack (scene, 6).kind, LEGIO_EVENT_ATTACK);
    }
}

static void
it_keeps_out_of_bad_ground (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S L11 N HI*LS,Sh; N L7 S MI*SS,Sh", "marsh L8 L9");
  const LegioEvent attack = play_until_attack (scene, 4);

  assert_int_equal (attack.kind, LEGIO_EVENT_ATTACK);
  assert_null (legio_setup_surface_at (scene->setup, attack.from)->kind);
}

static void
it_does_not_deploy_where_it_cannot_get_out (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_new (
      NULL, LEGIO_GRID_SQUARE, "S L16 N HCh*B; N L2 S MI*SS,Sh", "woods K16 K15 L15 M15 M16");

  scene->position->turn = 0;
  scene->position->phase = LEGIO_PHASE_DEPLOY;
  scene->position->awaiting = LEGIO_AWAIT_DEPLOYMENT;
  play_until_attack (scene, 0);
  assert_int_not_equal (scene->position->bodies[0].cell, legio_scene_cell (scene, "L16"));
}

/* Chariots cannot ford, and the only bridge is eight cells aside. */
static void
it_finds_the_bridge (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S L12 N HCh; S M12 N HCh; N L4 S LI*J,Sh",
                       "stream A8 B8 C8 D8 E8 F8 G8 H8 I8 J8 K8 L8 M8 N8 O8 P8 Q8 R8 S8 T8 U8 V8 "
                       "W8 X8; road T9 T8 T7");

  assert_int_equal (play_until_attack (scene, 8).kind, LEGIO_EVENT_ATTACK);
}

/* Pikes strike horse at 80 to the front, and at 40 once they are taken in the flank. */
static void
it_takes_a_flank (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S L11 N HC*LS,Sh; N L8 S HI*PK,Sh", NULL);
  const LegioEvent attack = play_until_attack (scene, 2);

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

  assert_int_not_equal (play_until_attack (scene, 2).kind, LEGIO_EVENT_ATTACK);
}

/* The same attack is a good one where pikes are useless against horse. */
static void
it_knows_troops_by_their_figures (void **state)
{
  const LegioRules *rules = legio_test_house_rules (
      "legio-quaternarius", "40 80 120 50 120 150 150 50 80 150", "0 0 0 0 0 0 0 0 0 0");
  g_autoptr (LegioScene) scene = legio_scene_new (
      rules, LEGIO_GRID_SQUARE, "S L10 N HC*J,Sh; N L8 S HI*PK,Sh*Elite", "lake K8 K7 L7 M7 M8");

  assert_int_equal (play_until_attack (scene, 2).kind, LEGIO_EVENT_ATTACK);
}

static void
its_general_stays_behind_the_line (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_new (
      NULL, LEGIO_GRID_SQUARE,
      "S L15 N HI*LS,Sh; S M15 N HI*LS,Sh; S L16 N General; N L2 S MI*SS,Sh", NULL);
  const LegioBody *bodies = scene->position->bodies;
  const LegioGrid *grid = &scene->setup->board.grid;

  play_until_attack (scene, 2);
  assert_true (legio_grid_cell (grid, bodies[0].cell).row < 12);
  assert_in_range (legio_grid_cell (grid, bodies[4].cell).row -
                       legio_grid_cell (grid, bodies[0].cell).row,
                   1, 2);
}

static void
it_beats_the_yardsticks (void **state)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()));
  const LegioPlayer *yardsticks[] = { &legio_rush_player, &legio_hold_player };
  const guint n_battles = legio_test_samples (4, 52);

  for (guint i = 0; i < G_N_ELEMENTS (yardsticks); i++)
    {
      LegioResults results = { 0 };

      for (guint32 seed = 0; seed < n_battles; seed++)
        {
          g_autoptr (LegioRoster) roster =
              legio_roster_new_from_army (armies->pdata[seed % armies->len]);
          const LegioPairing pairing = { roster, roster, &legio_computer_player, yardsticks[i],
                                         roster->rules->terrain };

          assert_true (legio_pairing_play (&pairing, 500000 + seed, &results, NULL));
        }
      assert_true (legio_results_score (&results).score >= (n_battles > 4 ? 0.8 : 0.6));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (it_does_not_dither_at_a_distance),
    cmocka_unit_test (it_keeps_out_of_bad_ground),
    cmocka_unit_test (it_does_not_deploy_where_it_cannot_get_out),
    cmocka_unit_test (it_finds_the_bridge),
    cmocka_unit_test (it_takes_a_flank),
    cmocka_unit_test (it_declines_a_bad_attack),
    cmocka_unit_test (it_knows_troops_by_their_figures),
    cmocka_unit_test (its_general_stays_behind_the_line),
    cmocka_unit_test (it_beats_the_yardsticks),
  };

  return legio_test_run (tests);
}

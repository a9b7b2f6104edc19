/* SPDX-License-Identifier: MIT */

/* A scenario's texts, zones and ending, and the game's use of them. */

#include "core/battlefield/cell-list.h"
#include "core/battlefield/counter-edit.h"
#include "core/battlefield/losses.h"
#include "core/battlefield/random-terrain.h"
#include "core/battlefield/scenario.h"
#include "core/battlefield/typed-size.h"
#include "core/battlefield/zones.h"
#include "core/game/game.h"
#include "core/game/umpire/placing.h"
#include "files/export/battle-text.h"
#include "files/xml/game-xml.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

static LegioBattle *
two_armies (void)
{
  return legio_test_deploy (legio_test_deploy (legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1),
                                               LEGIO_SIDE_SOUTH, "early-republican-rome"),
                            LEGIO_SIDE_NORTH, "later-carthage");
}

static LegioBattle *
with_zone (const LegioBattle *battle, LegioSide side, const char *names, GError **error)
{
  g_autoptr (GArray) cells = legio_test_cells (battle, names);
  const GArray *zones[] = { battle->scenario.zones[0], battle->scenario.zones[1] };

  zones[side] = cells;
  return legio_battle_set_zones (battle, zones[0], zones[1], error);
}

static void
texts_are_tidied_and_bounded (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_table ("");
  g_autoptr (LegioBattle) titled =
      legio_battle_set_text (battle, LEGIO_SCENARIO_TITLE, " <b>A\nford\033</b> ", NULL);
  g_autoptr (LegioBattle) blank = legio_battle_set_text (titled, LEGIO_SCENARIO_TITLE, " \n", NULL);
  g_autoptr (LegioBattle) briefed =
      legio_battle_set_text (battle, LEGIO_SCENARIO_BRIEFING, "One\r\n\r\nTwo & é", NULL);
  g_autofree char *saved = legio_test_battle_to_text (briefed);
  g_autoptr (LegioBattle) read = legio_test_battle_from_text (saved, NULL);
  g_autofree char *endless = g_strnfill (LEGIO_MAX_BRIEFING + 1, 'a');
  g_autoptr (GError) error = NULL;

  assert_string_equal (titled->scenario.title, "<b>A ford</b>");
  assert_true (legio_scenario_is_empty (&blank->scenario));
  assert_string_equal (read->scenario.briefing, "One\n\nTwo & é");
  assert_null (legio_battle_set_text (battle, LEGIO_SCENARIO_BRIEFING, endless, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "4001 characters");
}

static char *
save_game (const LegioBattle *battle, LegioSeating seating)
{
  g_autoptr (LegioGame) game = legio_game_new (battle, NULL, &seating, 1, NULL);
  g_autoptr (GBytes) record = legio_game_to_xml_carrying (game, NULL);

  return g_strndup (g_bytes_get_data (record, NULL), g_bytes_get_size (record));
}

static void
a_private_briefing_reaches_only_its_side (void **state)
{
  g_autoptr (LegioBattle) battle = two_armies ();
  g_autofree char *common = NULL;
  g_autofree char *north = NULL;
  g_autofree char *posted = NULL;
  g_autofree char *solo = NULL;
  g_autofree char *for_two = NULL;

  battle->scenario.briefing = g_strdup ("At dawn");
  battle->scenario.private_briefings[LEGIO_SIDE_SOUTH] = g_strdup ("Secret ford");
  battle->scenario.private_briefings[LEGIO_SIDE_NORTH] = g_strdup ("Secret wood");
  battle->deployments[LEGIO_SIDE_SOUTH].source = g_strdup ("Secret plan.roster.xml");
  common = legio_battle_to_text (battle);
  north = legio_battle_to_text_for (battle, &(LegioSide){ LEGIO_SIDE_NORTH });
  posted = save_game (battle, (LegioSeating){ .by_post = TRUE });
  solo = save_game (battle, (LegioSeating){ .players[LEGIO_SIDE_NORTH] = "computer" });
  for_two = save_game (battle, (LegioSeating){ 0 });

  assert_contains (common, "At dawn");
  assert_lacks (common, "Secret");
  assert_contains (north, "Secret wood");
  assert_lacks (north, "Secret ford");
  assert_contains (posted, "At dawn");
  assert_lacks (posted, "Secret");
  assert_contains (solo, "Secret ford");
  assert_lacks (solo, "Secret wood");
  assert_contains (for_two, "Secret ford");
  assert_contains (for_two, "Secret wood");
  assert_lacks (for_two, "Secret plan");
}

static void
an_army_lines_up_in_its_zone (void **state)
{
  g_autoptr (LegioBattle) battle = two_armies ();
  g_autoptr (LegioBattle) split = with_zone (battle, LEGIO_SIDE_SOUTH, "A6:B12, W6:X12", NULL);
  g_autoptr (LegioBattle) usual = with_zone (split, LEGIO_SIDE_SOUTH, "A14:X16", NULL);
  g_autofree char *before = legio_test_battle_to_text (battle);
  g_autofree char *after = legio_test_battle_to_text (usual);

  for (guint unit = 0; unit < 25; unit++)
    {
      const LegioCell cell =
          legio_deployment_counter (&split->deployments[LEGIO_SIDE_SOUTH], unit)->cell;

      assert_in_range (cell.row, 5, 11);
      assert_true (cell.column < 2 || cell.column > 21);
    }
  assert_string_equal (after, before);
}

static void
zones_must_be_apart_and_large_enough (void **state)
{
  g_autoptr (LegioBattle) battle = two_armies ();
  g_autoptr (GArray) corner = legio_test_cells (battle, "A16");
  g_autoptr (GArray) all = legio_test_cells (battle, "A1:X16");
  g_autoptr (LegioBattle) painted =
      legio_battle_paint_zone (battle, LEGIO_SIDE_SOUTH, corner, FALSE, NULL);
  g_autoptr (GError) error = NULL;

  assert_int_equal (painted->scenario.zones[LEGIO_SIDE_SOUTH]->len, 3 * 24 - 1);
  assert_null (with_zone (battle, LEGIO_SIDE_SOUTH, "C3:X16", &error));
  assert_error (error, LEGIO_ERROR_INVALID, "C3 would be in both");
  g_clear_error (&error);
  assert_null (with_zone (battle, LEGIO_SIDE_SOUTH, "A9:A16", &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE,
                "25 units, but its deployment zone has room for only 8");
  g_clear_error (&error);
  assert_null (legio_battle_paint_zone (battle, LEGIO_SIDE_SOUTH, all, FALSE, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "at least one cell");
}

static void
a_zone_that_falls_off_the_table_is_named (void **state)
{
  g_autoptr (LegioBattle) table = legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1);
  g_autoptr (LegioBattle) battle = with_zone (table, LEGIO_SIDE_SOUTH, "A13:X16", NULL);
  g_autoptr (LegioBattle) smaller = NULL;
  g_auto (GStrv) losses = NULL;
  LegioTableSize size;

  legio_table_size_parse ("48x36", NULL, battle->terrain, &size, NULL);
  smaller = legio_battle_set_size (battle, &size, NULL);
  losses = legio_battle_describe_losses (battle, smaller);
  assert_true (g_strv_contains ((const char *const *) losses,
                                "South: the deployment zone is the usual rows again."));
  assert_true (legio_battle_zone_contains (smaller, LEGIO_SIDE_SOUTH, (LegioCell){ 0, 9 }));
}

static void
a_zone_at_the_edge_runs_on_to_a_further_one (void **state)
{
  g_autoptr (LegioBattle) table = legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1);
  g_autoptr (LegioBattle) battle = with_zone (table, LEGIO_SIDE_SOUTH, "E13:X16", NULL);
  g_autoptr (LegioBattle) deeper = NULL;
  g_autofree char *zone = NULL;
  g_auto (GStrv) losses = NULL;
  LegioTableSize size;

  legio_table_size_parse ("66x60", NULL, battle->terrain, &size, NULL);
  deeper = legio_battle_set_size (battle, &size, NULL);
  zone = legio_cells_describe (deeper->scenario.zones[LEGIO_SIDE_SOUTH]);
  assert_string_equal (zone, "E13:V20");
  losses = legio_battle_describe_losses (battle, deeper);
  assert_true (g_strv_contains ((const char *const *) losses,
                                "South: the deployment zone is cut off at the table’s edge."));
}

static void
the_game_takes_the_ending_the_zones_and_the_facings (void **state)
{
  g_autoptr (LegioBattle) battle = two_armies ();
  g_autoptr (LegioBattle) zoned = with_zone (battle, LEGIO_SIDE_SOUTH, "A8:X12", NULL);
  g_autoptr (LegioBattle) timed = legio_battle_set_ending (zoned, 7, 0, NULL);
  g_autoptr (GArray) south =
      legio_battle_list_counters_within (timed, (LegioCell){ 0, 7 }, (LegioCell){ 23, 15 });
  g_autoptr (LegioBattle) turned = legio_battle_turn_counters (timed, south, 2, NULL);
  g_autoptr (LegioGame) game = legio_game_new (turned, NULL, NULL, 1, NULL);
  const LegioBoard *board = &game->setup->board;

  assert_int_equal (game->setup->options.turn_limit, 7);
  assert_int_equal (game->setup->options.break_point, 50);
  assert_string_equal (legio_board_facing_name (board, game->position->bodies[0].facing), "E");
  assert_int_equal (
      legio_body_check_placing (game->position, 0, legio_board_parse_cell (board, "A12")),
      LEGIO_ALLOWED);
  assert_int_equal (
      legio_body_check_placing (game->position, 0, legio_board_parse_cell (board, "A16")),
      LEGIO_REFUSED_OUTSIDE_ZONE);
  assert_null (legio_battle_set_ending (zoned, 201, 0, NULL));
  assert_null (legio_battle_set_ending (zoned, 0, 101, NULL));
}

static void
painting_a_zone_moves_only_the_counters_that_it_leaves_out (void **state)
{
  g_autoptr (LegioBattle) battle = two_armies ();
  const LegioDeployment *before = &battle->deployments[LEGIO_SIDE_SOUTH];
  const LegioCell first = legio_deployment_counter (before, 0)->cell;
  g_autoptr (GArray) corner = legio_test_cells (battle, "S10:X13");
  g_autoptr (GArray) hole = legio_test_cells (battle, legio_cell_name (first));
  g_autoptr (LegioBattle) larger =
      legio_battle_paint_zone (battle, LEGIO_SIDE_SOUTH, corner, TRUE, NULL);
  g_autoptr (LegioBattle) holed =
      legio_battle_paint_zone (larger, LEGIO_SIDE_SOUTH, hole, FALSE, NULL);

  for (guint unit = 0; unit < before->counters->len; unit++)
    {
      const LegioCell was = legio_deployment_counter (before, unit)->cell;
      const LegioCell added =
          legio_deployment_counter (&larger->deployments[LEGIO_SIDE_SOUTH], unit)->cell;
      const LegioCell taken =
          legio_deployment_counter (&holed->deployments[LEGIO_SIDE_SOUTH], unit)->cell;

      assert_true (legio_cell_equal (added, was));
      assert_int_equal (legio_cell_equal (taken, was), unit != 0);
      assert_true (legio_battle_zone_contains (holed, LEGIO_SIDE_SOUTH, taken));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (texts_are_tidied_and_bounded),
    cmocka_unit_test (a_private_briefing_reaches_only_its_side),
    cmocka_unit_test (an_army_lines_up_in_its_zone),
    cmocka_unit_test (zones_must_be_apart_and_large_enough),
    cmocka_unit_test (a_zone_that_falls_off_the_table_is_named),
    cmocka_unit_test (a_zone_at_the_edge_runs_on_to_a_further_one),
    cmocka_unit_test (the_game_takes_the_ending_the_zones_and_the_facings),
    cmocka_unit_test (painting_a_zone_moves_only_the_counters_that_it_leaves_out),
  };

  return legio_test_run (tests);
}

/* SPDX-License-Identifier: MIT */

#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/piece-edit.h"
#include "tests/support/battles.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

#define CELL(column, row) "<cell column='" #column "' row='" #row "'/>"
#define PIECE(kind, cells) "<piece kind='" kind "' roll='1'>" cells "</piece>"
#define CROSSING                                                                                   \
  PIECE ("road", CELL (4, 5) CELL (5, 5) CELL (6, 5))                                              \
  PIECE ("stream", CELL (5, 4) CELL (5, 5) CELL (5, 6))

static void
assert_cells (const LegioBattle *battle, guint index, const char *expected)
{
  g_autofree char *cells = legio_piece_describe_cells (battle->pieces->pdata[index]);

  assert_string_equal (cells, expected);
}

static void
a_moved_piece_is_no_longer_rolled_and_its_bridge_follows (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_table (CROSSING);
  g_autoptr (LegioBattle) moved =
      legio_battle_move_piece (battle, 0, (LegioCell){ 4, 5 }, (LegioCell){ 4, 6 }, NULL);
  g_autoptr (LegioBattle) dry = legio_battle_remove_piece (moved, 1, NULL);
  g_autofree char *xml = legio_test_battle_to_text (moved);
  g_autofree char *dry_xml = legio_test_battle_to_text (dry);

  assert_cells (moved, 0, "E7 F7 G7");
  assert_contains (xml, "<piece kind=\"road\">");
  assert_contains (xml, "<piece kind=\"stream\" roll=\"1\">");
  assert_contains (xml, "<bridge column=\"5\" row=\"6\"/>");
  assert_int_equal (legio_test_count (xml, "<bridge"), 1);
  assert_lacks (dry_xml, "<bridge");
}

static void
pieces_turn_and_keep_off_each_other (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_table (PIECE ("woods", CELL (0, 0) CELL (1, 0)) CROSSING);
  g_autoptr (LegioBattle) turned = legio_battle_turn_piece (battle, 0, NULL);
  g_autoptr (GError) error = NULL;

  assert_cells (turned, 0, "A1 A2");
  assert_null (
      legio_battle_move_piece (battle, 0, (LegioCell){ 0, 0 }, (LegioCell){ 5, 5 }, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "in the way");
}

static void
any_kind_can_be_added_and_saved (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    LEGIO_FOREACH (const LegioTerrainKind, kind, legio_test_rules ()->terrain->kinds)
      if (kind->look != LEGIO_LOOK_BRIDGE)
        {
          g_autoptr (LegioBattle) battle = legio_test_battle ("town", shape, 3);
          g_autoptr (LegioBattle) added =
              legio_battle_add_piece (battle, kind, (LegioCell){ 0, 0 }, NULL);
          g_autofree char *xml = legio_test_battle_to_text (added);
          g_autoptr (LegioBattle) read = legio_test_battle_from_text (xml, NULL);

          assert_int_equal (read->pieces->len, battle->pieces->len + 1);
        }
}

static LegioCell
place_of (const LegioBattle *battle, LegioSide side, const char *type)
{
  for (guint i = 0; i < battle->deployments[side].counters->len; i++)
    if (g_str_equal (legio_deployment_counter (&battle->deployments[side], i)->row->unit->type_id,
                     type))
      return legio_deployment_counter (&battle->deployments[side], i)->cell;
  fail_msg ("There is no %s", type);
  return (LegioCell){ 0 };
}

static void
skirmishers_screen_the_foot_with_horse_on_the_wings (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_deploy (
      legio_test_deploy (legio_test_table (""), LEGIO_SIDE_SOUTH, "early-republican-rome"),
      LEGIO_SIDE_NORTH, "later-carthage");

  assert_int_equal (place_of (battle, LEGIO_SIDE_SOUTH, "LI").row, 13);
  assert_int_equal (place_of (battle, LEGIO_SIDE_SOUTH, "HI").row, 14);
  assert_int_equal (place_of (battle, LEGIO_SIDE_SOUTH, "General").row, 15);
  assert_int_equal (place_of (battle, LEGIO_SIDE_NORTH, "LI").row, 2);
  assert_in_range (place_of (battle, LEGIO_SIDE_NORTH, "HI").column, 8, 15);
  assert_not_in_range (place_of (battle, LEGIO_SIDE_NORTH, "HC").column, 8, 15);
}

/* Heavy chariots keep to the open and to roads, and nobody swims. */
static void
no_unit_starts_on_ground_that_it_cannot_enter (void **state)
{
  for (guint32 seed = 0; seed < 100; seed++)
    {
      g_autoptr (LegioBattle) battle =
          legio_test_deploy (legio_test_battle (seed % 4 < 2 ? "marsh" : "hills", seed % 2, seed),
                             LEGIO_SIDE_NORTH, "mauryan-india");
      const LegioDeployment *deployment = &battle->deployments[LEGIO_SIDE_NORTH];

      assert_int_equal (deployment->counters->len, 25);
      for (guint i = 0; i < deployment->counters->len; i++)
        {
          const LegioCounter *counter = legio_deployment_counter (deployment, i);
          const LegioPiece *piece = legio_battle_piece_at (battle, counter->cell);
          const char *ground = piece != NULL ? piece->kind->id : "road";

          assert_in_range (counter->cell.row, 0, 2);
          assert_string_not_equal (ground, "lake");
          if (g_str_equal (counter->row->unit->type_id, "HCh"))
            assert_string_equal (ground, "road");
          for (guint j = 0; j < i; j++)
            assert_false (
                legio_cell_equal (counter->cell, legio_deployment_counter (deployment, j)->cell));
        }
    }
}

static void
the_ground_that_hurts_an_army_is_counted (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_deploy (legio_test_table (CROSSING PIECE ("hill", CELL (9, 9) CELL (9, 8))),
                         LEGIO_SIDE_SOUTH, "mauryan-india");
  g_auto (GStrv) lines = legio_battle_describe_hindrances (battle, LEGIO_SIDE_SOUTH);
  g_autofree char *cell = legio_battle_describe_cell (battle, (LegioCell){ 9, 9 });
  g_autoptr (GError) error = NULL;

  assert_string_equal (lines[0], "Heavy Chariots cannot enter 4 cells (Hill, Stream).");
  assert_contains (cell, "J10 · Hill\n");
  assert_contains (cell, "Impassable: Heavy chariots");
  assert_null (legio_test_move_counter (battle, LEGIO_SIDE_SOUTH, 3, (LegioCell){ 9, 9 }, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "Heavy Chariots cannot enter J10");
}

/* 12 of the 24 × 16 cells. */
static void
with_no_grid_that_ground_is_a_share_of_the_table (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_deploy (
      legio_test_draw (legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1), "hill", "A7:F8"),
      LEGIO_SIDE_SOUTH, "mauryan-india");
  g_auto (GStrv) lines = NULL;

  battle->size.gridless = TRUE;
  lines = legio_battle_describe_hindrances (battle, LEGIO_SIDE_SOUTH);
  assert_string_equal (lines[0], "Heavy Chariots cannot enter about 3% of the table (Hill).");
}

static void
a_roster_that_cannot_fit_is_explained (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_table ("");
  g_autoptr (LegioRoster) horde = legio_test_roster (NULL);
  g_autoptr (GError) error = NULL;

  legio_test_add (horde, 73, "LI*J");
  assert_null (legio_battle_deploy (battle, LEGIO_SIDE_SOUTH, horde, &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE,
                "has 73 units, but its edge of the table has room for only 72");
}

static void
inches_are_from_the_corner (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_table (PIECE ("lake", CELL (3, 2) CELL (4, 2) CELL (5, 2)));
  g_autofree char *inches = legio_piece_describe_position (battle, battle->pieces->pdata[0]);

  /* The middle of E3 is 13.5 by 7.5 inches. */
  assert_string_equal (inches, "14,\u00a08");
}

static void
a_piece_turns_about_its_middle (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_table (PIECE ("lake", CELL (3, 2) CELL (4, 2) CELL (5, 2)));
  g_autoptr (LegioBattle) turned = legio_battle_turn_piece (battle, 0, NULL);

  assert_cells (turned, 0, "E2 E3 E4");
}

static void
the_north_deploys_as_the_south_turned_round (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_deploy (legio_test_deploy (legio_test_table (""), LEGIO_SIDE_SOUTH, "palmyra"),
                         LEGIO_SIDE_NORTH, "palmyra");

  for (guint i = 0; i < 24; i++)
    {
      const LegioCell south =
          legio_deployment_counter (&battle->deployments[LEGIO_SIDE_SOUTH], i)->cell;
      const LegioCell north =
          legio_deployment_counter (&battle->deployments[LEGIO_SIDE_NORTH], i)->cell;

      assert_int_equal (north.column, 23 - south.column);
      assert_int_equal (north.row, 15 - south.row);
    }
}

static void
odd_rows_of_hexes_lie_half_a_cell_east (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle ("open", LEGIO_GRID_HEX, 1);
  const int first = legio_grid_centre (&battle->grid, (LegioCell){ 0, 0 }).x;
  const int width = legio_grid_centre (&battle->grid, (LegioCell){ 1, 0 }).x - first;

  assert_true (width > 0);
  assert_int_equal (legio_grid_centre (&battle->grid, (LegioCell){ 0, 1 }).x, first + width / 2);
  assert_int_equal (legio_grid_centre (&battle->grid, (LegioCell){ 0, 2 }).x, first);
}

/* In open country a roll of 2 gives one piece, and a roll of 10 gives four. */
static void
a_section_says_what_its_roll_gave (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_from_text (
      "<battle format='1' terrain='open' seed='1' grid='square' columns='24' rows='16'>"
      "<section column='0' row='0' columns='12' rows='8' roll='2'>"
      "<piece kind='hill' roll='9'><cell column='0' row='0'/></piece></section>"
      "<section column='12' row='0' columns='12' rows='8' roll='10'/></battle>",
      NULL);
  g_autofree char *west = legio_section_describe (battle, 0);
  g_autofree char *east = legio_section_describe (battle, 1);

  assert_string_equal (west, "North-west: rolled 2 for 1 piece");
  /* A 10 gives 4 pieces, and there are none, so the tables may have been others. */
  assert_string_equal (east, "North-east: rolled 10");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_moved_piece_is_no_longer_rolled_and_its_bridge_follows),
    cmocka_unit_test (pieces_turn_and_keep_off_each_other),
    cmocka_unit_test (any_kind_can_be_added_and_saved),
    cmocka_unit_test (skirmishers_screen_the_foot_with_horse_on_the_wings),
    cmocka_unit_test (no_unit_starts_on_ground_that_it_cannot_enter),
    cmocka_unit_test (the_ground_that_hurts_an_army_is_counted),
    cmocka_unit_test (with_no_grid_that_ground_is_a_share_of_the_table),
    cmocka_unit_test (a_roster_that_cannot_fit_is_explained),
    cmocka_unit_test (inches_are_from_the_corner),
    cmocka_unit_test (a_piece_turns_about_its_middle),
    cmocka_unit_test (the_north_deploys_as_the_south_turned_round),
    cmocka_unit_test (odd_rows_of_hexes_lie_half_a_cell_east),
    cmocka_unit_test (a_section_says_what_its_roll_gave),
  };

  return legio_test_run (tests);
}

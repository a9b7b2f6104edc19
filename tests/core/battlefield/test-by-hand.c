/* SPDX-License-Identifier: MIT */

/* Counters that move together, and what outlasts a new roll, size or roster. */

#include "core/battlefield/counter-edit.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/losses.h"
#include "core/battlefield/random-terrain.h"
#include "core/battlefield/typed-size.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

static const LegioCounter *
counter (const LegioBattle *battle, guint unit)
{
  return legio_deployment_counter (&battle->deployments[LEGIO_SIDE_SOUTH], unit);
}

static void
assert_stands (const LegioBattle *battle, guint unit, const char *cell, const char *facing)
{
  assert_string_equal (legio_cell_name (counter (battle, unit)->cell), cell);
  assert_string_equal (
      legio_grid_facing_names (
          &battle->grid)[legio_battle_counter_facing (battle, LEGIO_SIDE_SOUTH, unit)],
      facing);
}

static void
assert_losses (const LegioBattle *before, const LegioBattle *after, const char *expected)
{
  g_auto (GStrv) losses = legio_battle_describe_losses (before, after);
  g_autofree char *all = g_strjoinv ("\n", losses);

  assert_string_equal (all, expected);
}

/* Three Guards that were placed in K9, L9 and M9, and two horse that were not. */
static LegioBattle *
line_of_three (LegioGridShape shape)
{
  g_autoptr (LegioBattle) table = legio_test_battle ("empty", shape, 1);
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  LegioBattle *battle;

  legio_set_text (&legio_test_add (roster, 3, "HI")->name, "Guards");
  legio_test_add (roster, 2, "HC");
  battle = legio_battle_deploy (table, LEGIO_SIDE_SOUTH, roster, NULL);
  for (int unit = 0; unit < 3; unit++)
    {
      g_autoptr (LegioBattle) before = battle;

      battle = legio_test_move_counter (before, LEGIO_SIDE_SOUTH, unit, (LegioCell){ 10 + unit, 8 },
                                        NULL);
    }
  return battle;
}

static GArray *
the_line (const LegioBattle *battle)
{
  return legio_battle_list_counters_within (battle, (LegioCell){ 23, 10 }, (LegioCell){ 0, 6 });
}

static void
counters_move_into_each_others_cells (void **state)
{
  g_autoptr (LegioBattle) battle = line_of_three (LEGIO_GRID_SQUARE);
  g_autoptr (GArray) line = the_line (battle);
  g_autoptr (LegioBattle) moved =
      legio_battle_move_counters (battle, line, (LegioCell){ 0, 0 }, (LegioCell){ 1, 0 }, NULL);

  assert_int_equal (line->len, 3);
  assert_stands (moved, 0, "L9", "N");
  assert_stands (moved, 2, "N9", "N");
  assert_stands (battle, 0, "K9", "N");
}

static void
one_that_cannot_move_stops_them_all (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_draw (line_of_three (LEGIO_GRID_SQUARE), "lake", "M8");
  g_autoptr (GArray) line = the_line (battle);
  g_autoptr (GError) error = NULL;

  assert_null (
      legio_battle_move_counters (battle, line, (LegioCell){ 0, 1 }, (LegioCell){ 0, 0 }, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "Guards cannot enter M8");
  g_clear_error (&error);
  assert_null (
      legio_battle_move_counters (battle, line, (LegioCell){ 0, 0 }, (LegioCell){ 12, 0 }, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "would leave the table");
  g_clear_error (&error);
  g_array_set_size (line, 0);
  assert_null (legio_battle_turn_counters (battle, line, 1, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "Select");
}

static void
counters_turn_and_wheel (void **state)
{
  g_autoptr (LegioBattle) battle = line_of_three (LEGIO_GRID_SQUARE);
  g_autoptr (LegioBattle) hexes = line_of_three (LEGIO_GRID_HEX);
  g_autoptr (GArray) line = the_line (battle);
  g_autoptr (LegioBattle) turned = legio_battle_turn_counters (battle, line, -1, NULL);
  g_autoptr (LegioBattle) back = legio_battle_turn_counters (turned, line, 1, NULL);
  g_autoptr (LegioBattle) wheeled = legio_battle_wheel_counters (battle, line, 1, NULL);
  g_autoptr (LegioBattle) slanted = legio_battle_wheel_counters (hexes, line, 1, NULL);

  assert_stands (turned, 1, "L9", "NW");
  assert_false (counter (back, 1)->turned);
  assert_stands (wheeled, 0, "L8", "E");
  assert_stands (wheeled, 2, "L10", "E");
  assert_stands (slanted, 0, "K8", "E");
  assert_stands (slanted, 1, "L9", "E");
}

static void
rolling_again_keeps_what_was_placed (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (
      legio_test_draw (line_of_three (LEGIO_GRID_SQUARE), "hill", "K9:M9"), "road", "A3, X3");
  const LegioTerrainType *marsh = legio_terrain_require_type (battle->terrain, "marsh", NULL);

  for (guint32 seed = 1; seed <= legio_test_samples (2, 10); seed++)
    {
      g_autoptr (LegioBattle) rolled =
          legio_battle_roll_afresh (battle, marsh, LEGIO_GRID_SQUARE, seed, NULL);
      g_autoptr (LegioBattle) again = legio_battle_reroll (rolled, seed % 4, NULL);

      assert_true (again->pieces->len >= 2 + 4 * 2);
      assert_false (rolled->matches_seed);
      assert_losses (battle, again, "");
      assert_string_equal (legio_battle_piece_at (again, (LegioCell){ 11, 8 })->kind->id, "hill");
      assert_stands (again, 2, "M9", "N");
    }
}

static void
no_lake_is_rolled_under_a_placed_counter (void **state)
{
  g_autoptr (LegioBattle) battle = line_of_three (LEGIO_GRID_SQUARE);
  LegioTerrainType lakes = { "lakes", "Lakes" };

  for (int face = 0; face < LEGIO_DIE_FACES; face++)
    {
      lakes.counts[face] = 10;
      lakes.kinds[face] = legio_terrain_require_kind (battle->terrain, "lake", NULL);
    }
  for (guint32 seed = 1; seed <= 10; seed++)
    {
      g_autoptr (LegioBattle) rolled =
          legio_battle_roll_afresh (battle, &lakes, LEGIO_GRID_SQUARE, seed, NULL);
      g_autoptr (LegioBattle) plain =
          legio_battle_roll_table (battle->rules, battle->terrain,
                                   &(LegioTableRoll){ &lakes, LEGIO_GRID_SQUARE, seed }, NULL);

      assert_losses (battle, rolled, "");
      assert_int_equal (rolled->matches_seed, legio_battle_same_landscape (rolled, plain));
    }
}

static void
a_smaller_table_names_what_fell_off (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (
      legio_test_draw (line_of_three (LEGIO_GRID_SQUARE), "hill", "L2:M2"), "marsh", "X1");
  g_autoptr (LegioBattle) smaller = NULL;
  LegioTableSize size;

  legio_table_size_parse ("36x36", NULL, battle->terrain, &size, NULL);
  smaller = legio_battle_set_size (battle, &size, NULL);
  assert_losses (battle, smaller,
                 "The battle was laid out on 24 × 16 cells, and now has 12 × 12. What was drawn "
                 "keeps its cells, counted from the top left.\n"
                 "Cells of 1.5 in would fit it to this table.\n"
                 "Hill at L2: cut off at the table’s edge.\n"
                 "Marsh at X1 is gone: it does not fit the new table.\n"
                 "Guards could not stay in M9, where it was placed.");
  assert_int_equal (smaller->pieces->len, 1);
  assert_stands (smaller, 1, "L9", "N");
  assert_in_range (counter (smaller, 2)->cell.row, 9, 11);
}

static void
assert_course (const LegioBattle *battle, const char *cell, guint n_cells)
{
  const LegioPiece *piece = legio_battle_piece_at (battle, legio_test_cell (battle, cell));

  assert_non_null (piece);
  assert_int_equal (piece->n_cells, n_cells);
  assert_true (legio_piece_is_unbroken (piece, &battle->grid));
}

static void
a_drawn_road_and_stream_cross_any_table (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (
      legio_test_draw (legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1), "stream", "X8, A8"),
      "road", "C1, C16");
  g_autoptr (LegioBattle) hexes =
      legio_battle_roll_afresh (battle, battle->type, LEGIO_GRID_HEX, 1, NULL);
  g_autoptr (LegioBattle) smaller = NULL;
  g_autoptr (LegioBattle) larger = NULL;
  LegioTableSize size;

  legio_table_size_parse ("4x3ft", NULL, battle->terrain, &size, NULL);
  smaller = legio_battle_set_size (battle, &size, NULL);
  legio_table_size_parse ("6½x5ft", NULL, battle->terrain, &size, NULL);
  larger = legio_battle_set_size (battle, &size, NULL);
  assert_course (smaller, "P8", 16);
  assert_course (smaller, "C12", 12);
  assert_course (larger, "Z8", 26);
  assert_course (larger, "C20", 20);
  assert_course (hexes, "C18", 18);
}

static void
hexes_have_no_facing_south (void **state)
{
  g_autoptr (LegioBattle) battle = line_of_three (LEGIO_GRID_SQUARE);
  g_autoptr (GArray) one =
      legio_battle_list_counters_within (battle, (LegioCell){ 10, 8 }, (LegioCell){ 10, 8 });
  g_autoptr (LegioBattle) west = legio_battle_turn_counters (battle, one, -2, NULL);
  g_autoptr (LegioBattle) south = legio_battle_turn_counters (battle, one, 4, NULL);
  g_autoptr (LegioBattle) kept =
      legio_battle_roll_afresh (west, battle->type, LEGIO_GRID_HEX, 1, NULL);
  g_autoptr (LegioBattle) lost =
      legio_battle_roll_afresh (south, battle->type, LEGIO_GRID_HEX, 1, NULL);

  assert_stands (kept, 0, "K9", "W");
  assert_losses (west, kept, "");
  assert_losses (south, lost, "Guards in K9 faces the enemy again: this grid lacks its facing.");
}

static void
a_new_roster_takes_the_places_of_its_like (void **state)
{
  g_autoptr (LegioBattle) battle = line_of_three (LEGIO_GRID_SQUARE);
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioBattle) changed = NULL;
  g_autoptr (LegioBattle) afresh = NULL;

  legio_test_add (roster, 1, "LI");
  legio_set_text (&legio_test_add (roster, 2, "HI")->name, "Guards");
  changed = legio_battle_deploy (battle, LEGIO_SIDE_SOUTH, roster, NULL);
  assert_false (counter (changed, 0)->by_hand);
  assert_stands (changed, 1, "K9", "N");
  assert_stands (changed, 2, "L9", "N");
  assert_losses (battle, changed, "Guards could not stay in M9, where it was placed.");

  afresh = legio_battle_line_up_afresh (changed, LEGIO_SIDE_SOUTH, NULL);
  assert_in_range (counter (afresh, 1)->cell.row, 13, 15);
}

static void
the_first_format_shows_a_moved_counter_by_its_cell (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_deploy (legio_test_table (""), LEGIO_SIDE_SOUTH, "palmyra");
  g_autoptr (LegioBattle) moved =
      legio_test_move_counter (battle, LEGIO_SIDE_SOUTH, 4, (LegioCell){ 3, 8 }, NULL);
  g_autofree char *saved = legio_test_battle_to_text (moved);
  g_autoptr (LegioBattle) read = legio_test_battle_from_text (saved, NULL);

  assert_contains (saved, "<battle format=\"1\"");
  for (guint unit = 0; unit < 24; unit++)
    assert_int_equal (counter (read, unit)->by_hand, unit == 4);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (counters_move_into_each_others_cells),
    cmocka_unit_test (one_that_cannot_move_stops_them_all),
    cmocka_unit_test (counters_turn_and_wheel),
    cmocka_unit_test (rolling_again_keeps_what_was_placed),
    cmocka_unit_test (no_lake_is_rolled_under_a_placed_counter),
    cmocka_unit_test (a_smaller_table_names_what_fell_off),
    cmocka_unit_test (a_drawn_road_and_stream_cross_any_table),
    cmocka_unit_test (hexes_have_no_facing_south),
    cmocka_unit_test (a_new_roster_takes_the_places_of_its_like),
    cmocka_unit_test (the_first_format_shows_a_moved_counter_by_its_cell),
  };

  return legio_test_run (tests);
}

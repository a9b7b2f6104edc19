/* SPDX-License-Identifier: MIT */

/* Drawing and erasing terrain cell by cell. */

#include "core/battlefield/battle-words.h"
#include "core/battlefield/cell-list.h"
#include "core/battlefield/drawing.h"
#include "core/battlefield/mismatch.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

static LegioBattle *
empty_table (void)
{
  return legio_test_battle ("empty", LEGIO_GRID_SQUARE, 1);
}

static void
assert_ground (const LegioBattle *battle, const char *kind, const char *expected)
{
  g_autofree const LegioTerrainKind **kinds = legio_battle_cell_kinds (battle);
  g_autoptr (GArray) cells = legio_cells_new ();
  g_autofree char *found = NULL;

  for (int i = 0; i < legio_grid_count (&battle->grid); i++)
    if (kinds[i] != NULL && g_str_equal (kinds[i]->id, kind))
      g_array_append_vals (cells, (LegioCell[]){ legio_grid_cell (&battle->grid, i) }, 1);
  found = legio_cells_describe (cells);
  assert_string_equal (found, expected);
}

static void
assert_course (const LegioBattle *battle, guint index, const char *expected)
{
  g_autofree char *cells = legio_piece_describe_cells (battle->pieces->pdata[index]);

  assert_string_equal (cells, expected);
}

static void
an_area_grows_and_is_cut_in_two (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (empty_table (), "woods", "B2:D2");
  g_auto (GStrv) mismatches = legio_battle_describe_mismatches (battle);

  assert_null (mismatches[0]);
  battle = legio_test_draw (battle, "woods", "E2");
  assert_int_equal (battle->pieces->len, 1);
  battle = legio_test_draw (battle, "lake", "C2:C3");
  assert_ground (battle, "woods", "B2, D2:E2");
  assert_ground (battle, "lake", "C2:C3");
  assert_int_equal (battle->pieces->len, 3);
  battle = legio_test_draw (battle, NULL, "A1:C2");
  assert_ground (battle, "woods", "D2:E2");
  assert_ground (battle, "lake", "C3");
}

static void
an_area_may_fill_the_table (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (empty_table (), "sand", "A1:X16");

  assert_ground (battle, "sand", "A1:X16");
}

static void
a_road_is_carried_on_from_either_end (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (empty_table (), "road", "C3, E3");

  battle = legio_test_draw (battle, "road", "E4");
  assert_course (battle, 0, "C3 D3 E3 E4");
  /* The stroke goes one cell too far, and comes back. */
  battle = legio_test_draw (battle, "road", "C3, A3, B3");
  assert_int_equal (battle->pieces->len, 1);
  assert_course (battle, 0, "E4 E3 D3 C3 B3");
}

static void
roads_bridge_streams_and_cut_through_areas (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (empty_table (), "stream", "A4, E4");

  battle = legio_test_draw (battle, "woods", "B3:D4");
  assert_ground (battle, "woods", "B3:D3");
  battle = legio_test_draw (battle, "road", "C1, C6");
  assert_ground (battle, "woods", "B3, D3");
  assert_ground (battle, "bridge", "C4");
  battle = legio_test_draw (battle, NULL, "C4");
  assert_ground (battle, "road", "C1:C3, C5:C6");
  assert_ground (battle, "stream", "A4:B4, D4:E4");
}

static void
what_changes_nothing_is_refused (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (empty_table (), "road", "A1, C1");
  const LegioTerrainKind *woods = legio_terrain_require_kind (battle->terrain, "woods", NULL);
  g_autoptr (GArray) road = legio_test_cells (battle, "B1");
  g_autoptr (GArray) open = legio_test_cells (battle, "B2");
  g_autoptr (GError) error = NULL;

  assert_null (legio_battle_draw (battle, woods, road, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "a road or stream is in the way");
  g_clear_error (&error);
  assert_null (legio_battle_erase (battle, open, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "no terrain there");
  g_clear_error (&error);
  g_array_append_vals (open, &(LegioCell){ 24, 0 }, 1);
  assert_null (legio_battle_draw (battle, woods, open, &error));
  assert_error (error, LEGIO_ERROR_INVALID, "from A1 to X16");
}

static void
counters_step_out_of_a_lake (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (
      legio_test_deploy (empty_table (), LEGIO_SIDE_SOUTH, "later-carthage"), "lake", "A15:X16");

  for (guint unit = 0; unit < 29; unit++)
    assert_in_range (
        legio_deployment_counter (&battle->deployments[LEGIO_SIDE_SOUTH], unit)->cell.row, 0, 13);
}

static LegioBattle *
stroke_at_random (const LegioBattle *battle, GRand *rand)
{
  const GPtrArray *kinds = battle->terrain->kinds;
  const guint choice = g_rand_int_range (rand, 0, (int) kinds->len + 2);
  g_autoptr (GArray) cells = legio_cells_new ();

  for (int i = g_rand_int_range (rand, 1, 9); i > 0; i--)
    legio_cells_add_line (
        cells, &battle->grid,
        legio_grid_cell (&battle->grid,
                         g_rand_int_range (rand, 0, legio_grid_count (&battle->grid))));
  return choice < kinds->len ? legio_battle_draw (battle, kinds->pdata[choice], cells, NULL)
                             : legio_battle_erase (battle, cells, NULL);
}

/* The reader holds every piece to its kind's layout, so it judges what the strokes leave. */
static void
whatever_is_drawn_opens_again (void **state)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint seed = 0; seed < legio_test_samples (2, 8); seed++)
    {
      g_autoptr (LegioBattle) battle = legio_test_battle ("marsh", seed % 2, seed);
      g_autoptr (LegioBattle) read = NULL;
      g_autoptr (GError) error = NULL;
      g_autofree char *saved = NULL;
      g_autofree char *again = NULL;

      for (int i = 0; i < 25; i++)
        {
          g_autoptr (LegioBattle) before = battle;

          battle = stroke_at_random (before, rand);
          if (battle == NULL)
            battle = g_steal_pointer (&before);
        }
      saved = legio_test_battle_to_text (battle);
      read = legio_test_battle_from_text (saved, &error);
      assert_no_error (error);
      assert_int_equal (read->placeholders->kinds->len, 0);
      again = legio_test_battle_to_text (read);
      assert_contains (again, "drawn=\"true\"");
      assert_string_equal (again, saved);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_area_grows_and_is_cut_in_two),
    cmocka_unit_test (an_area_may_fill_the_table),
    cmocka_unit_test (a_road_is_carried_on_from_either_end),
    cmocka_unit_test (roads_bridge_streams_and_cut_through_areas),
    cmocka_unit_test (what_changes_nothing_is_refused),
    cmocka_unit_test (counters_step_out_of_a_lake),
    cmocka_unit_test (whatever_is_drawn_opens_again),
  };

  return legio_test_run (tests);
}

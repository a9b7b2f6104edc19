/* SPDX-License-Identifier: MIT */

/* Tables of the player's own size: reading one, dividing it, and the density of its terrain. */

#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/random-terrain.h"
#include "core/battlefield/roll-digest.h"
#include "core/battlefield/typed-size.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

#include <math.h>

static void
sizes_are_read_as_people_type_them (void **state)
{
  static const char *const cases[][3] = {
    { "48x36", NULL, "48x36in 3in" },
    { " 48 X 36 ", "2", "48x36in 2in" },
    { "48×36\"", "2″", "48x36in 2in" },
    { "48\" by 36\"", "1,5 inches", "48x36in 1.5in" },
    { "6x4ft", NULL, "72x48in 3in" },
    { "6' x 4'", "2", "72x48in 2in" },
    { "5 mal 2,5 Fuß", NULL, "60x30in 3in" },
    { "6ft x 30in", NULL, "72x30in 3in" },
    { "120x90cm", "5cm", "120x90cm 5cm" },
    { "120x90cm", "5", "120x90cm 5cm" },
    { "120x90", "5 cm", "120x90cm 5cm" },
    { "1,8 x 1,2 m", NULL, "180x120cm 7.5cm" },
    { "1200*900mm", "40mm", "120x90cm 4cm" },
    { "4x3ft", "5cm", "121.92x91.44cm 5cm" },
    { NULL, "5cm", "182.88x121.92cm 5cm" },
    { "127x127cm", "2in", "50x50in 2in" },
    { "", "", "72x48in 3in" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *table = NULL;
      g_autofree char *cell = NULL;
      g_autofree char *both = NULL;
      LegioTableSize size;

      assert_true (legio_table_size_parse (cases[i][0], cases[i][1], legio_test_rules ()->terrain,
                                           &size, NULL));
      table = legio_table_size_write (&size);
      cell = legio_table_size_write_cell (&size);
      both = g_strjoin (" ", table, cell, NULL);
      assert_string_equal (both, cases[i][2]);
    }
}

static void
other_sizes_are_refused_with_the_reason (void **state)
{
  static const char *const cases[][3] = {
    { "48", NULL, "width and depth" },
    { "48x36x2", NULL, "width and depth" },
    { "48x", NULL, "width and depth" },
    { "0x36", NULL, "width and depth" },
    { "-48x36", NULL, "width and depth" },
    { "48x36 cubits", NULL, "width and depth" },
    { "1,200x900mm", NULL, "width and depth" },
    { "4'6\"x3'", NULL, "width and depth" },
    { "48x36", "0", "A cell’s size" },
    { "48x36", "2x2", "A cell’s size" },
    { "48x36", "0.01mm", "must be from" },
    { "999x999m", NULL, "must be from" },
    { "6x4", NULL, "holds 2 × 1 cells of 3 in, and a battle needs at least 8 × 8" },
    { "97x72", "1", "holds 97 × 72 cells of 1 in, and a battle has at most 96 × 72" },
  };
  const LegioTerrain *terrain = legio_test_rules ()->terrain;

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      LegioTableSize size;

      if (legio_table_size_parse (cases[i][0], cases[i][1], terrain, &size, &error))
        legio_table_size_find_grid (&size, terrain, LEGIO_GRID_SQUARE, &(LegioGrid){ 0 }, &error);
      assert_error (error, LEGIO_ERROR_INVALID, cases[i][2]);
    }
}

static void
distances_are_worded_as_lengths (void **state)
{
  const LegioTableSize inches = { LEGIO_INCHES, .cell = 3 * LEGIO_POINT };
  const LegioTableSize metric = { LEGIO_CENTIMETRES, .cell = 750 };
  g_autofree char *four = legio_table_size_describe_distance (&inches, 4 * LEGIO_POINT);
  g_autofree char *diagonal = legio_table_size_describe_distance (&metric, 150);

  assert_string_equal (four, "12 in");
  assert_string_equal (diagonal, "11.25 cm");
}

static void
sections_tile_the_table (void **state)
{
  static const struct {
    const char *size, *cell;
    LegioGridShape shape;
    int columns, rows;
    guint sections;
  } cases[] = {
    { "36x24", "3", LEGIO_GRID_SQUARE, 12, 8, 1 },
    { "50x37", "3", LEGIO_GRID_SQUARE, 16, 12, 2 },
    { "144x48", "3", LEGIO_GRID_SQUARE, 48, 16, 8 },
    { "180x120cm", "7.5", LEGIO_GRID_HEX, 24, 18, 4 },
    { "120x90cm", "5", LEGIO_GRID_HEX, 24, 20, 4 }, /* 90 ÷ (5 × 0.866) is 20.8 */
    { "96x72", "1", LEGIO_GRID_SQUARE, 96, 72, 72 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioBattle) battle =
          legio_test_sized_battle ("empty", cases[i].shape, 1, cases[i].size, cases[i].cell);

      assert_int_equal (battle->grid.columns, cases[i].columns);
      assert_int_equal (battle->grid.rows, cases[i].rows);
      assert_int_equal (battle->n_sections, cases[i].sections);
      for (int cell = 0; cell < legio_grid_count (&battle->grid); cell++)
        {
          int holders = 0;

          for (guint j = 0; j < battle->n_sections; j++)
            holders += legio_section_contains (&battle->sections[j],
                                               legio_grid_cell (&battle->grid, cell));
          assert_int_equal (holders, 1);
        }
    }
  assert_string_equal (legio_cell_name (((LegioCell){ 95, 71 })), "CR72");
}

static void
the_usual_table_typed_out_is_the_usual_table (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    {
      g_autoptr (LegioBattle) usual = legio_test_battle ("hills", shape, 5);
      g_autoptr (LegioBattle) typed = legio_test_sized_battle ("hills", shape, 5, "6x4ft", "3");
      g_autoptr (LegioBattle) metric =
          legio_test_sized_battle ("hills", shape, 5, "180x120cm", NULL);
      g_autofree char *expected = legio_test_battle_to_text (usual);
      g_autofree char *saved = legio_test_battle_to_text (typed);

      assert_contains (saved, "format=\"1\"");
      assert_string_equal (saved, expected);
      assert_true (legio_battle_same_landscape (metric, usual));
    }
}

/* The rules give hills 2 3 3 3 4 4 4 5 5 6 pieces to a quarter of 96 cells: a mean of 3.9 and a
 * variance of 1.29. Areas stand in for every kind, because they are quick to place. */
static void
the_density_is_the_rules_own_at_every_size (void **state)
{
  static const char *const sizes[] = { "24x24", "36x24", "51x33", "48x36", "72x48", "144x48" };
  const LegioTerrain *terrain = legio_test_rules ()->terrain;
  LegioTerrainType hills = *legio_terrain_require_type (terrain, "hills", NULL);

  for (int face = 0; face < LEGIO_DIE_FACES; face++)
    hills.kinds[face] = legio_terrain_require_kind (terrain, "hill", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      LegioTableSize size;
      double sections = 0;
      double pieces = 0;
      double cells = 0;

      legio_table_size_parse (sizes[i], NULL, terrain, &size, NULL);
      for (guint32 seed = 1; sections < 2000; seed++)
        {
          g_autoptr (LegioBattle) battle = legio_battle_roll_table (
              legio_test_rules (), terrain,
              &(LegioTableRoll){ &hills, LEGIO_GRID_SQUARE, seed, &size }, NULL);

          sections += battle->n_sections;
          pieces += battle->pieces->len;
          cells += legio_grid_count (&battle->grid);
        }
      /* Four standard errors, with rounding's own variance on the smallest section. */
      assert_near (pieces / cells * 96, 3.9, 4 * sqrt ((1.29 + 0.57) / sections));
    }
}

static void
every_type_rolls_on_the_smallest_table (void **state)
{
  LEGIO_FOREACH (const LegioTerrainType, type, legio_test_rules ()->terrain->types)
    for (guint32 seed = 1; seed <= legio_test_samples (4, 20); seed++)
      {
        g_autoptr (LegioBattle) battle =
            legio_test_sized_battle (type->id, seed % 2, seed, "24x24", NULL);

        LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
          assert_true (piece->n_cells > 0 && legio_battle_has_room (battle, piece, NULL));
      }
}

/* The middle ones of 5 × 5 sections touch no edge, and with only roads there are no houses. */
static void
a_road_that_is_rolled_far_inland_is_still_laid (void **state)
{
  const LegioTerrain *terrain = legio_test_rules ()->terrain;
  LegioTerrainType roads = { "roads", "Roads" };
  g_autoptr (LegioBattle) battle = NULL;
  guint section = 0;
  LegioTableSize size;

  for (int face = 0; face < LEGIO_DIE_FACES; face++)
    {
      roads.counts[face] = 1;
      roads.kinds[face] = legio_terrain_require_kind (terrain, "road", NULL);
    }
  legio_table_size_parse ("60x40", "1", terrain, &size, NULL);

  battle = legio_battle_roll_table (legio_test_rules (), terrain,
                                    &(LegioTableRoll){ &roads, LEGIO_GRID_SQUARE, 1, &size }, NULL);
  assert_non_null (battle);
  assert_int_equal (battle->pieces->len, 25);

  /* They are in a file's order, or the saved battle would not match its seed. */
  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    {
      assert_true (piece->section >= section);
      section = piece->section;
    }
}

static void
an_army_that_does_not_fit_says_so (void **state)
{
  g_autoptr (LegioBattle) battle =
      legio_test_sized_battle ("empty", LEGIO_GRID_SQUARE, 1, "24x24", NULL);
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (GError) error = NULL;

  assert_null (legio_battle_deploy (battle, LEGIO_SIDE_SOUTH, roster, &error));
  assert_error (error, LEGIO_ERROR_TOO_LARGE,
                "has 29 units, but its deployment zone has room for only 24");
}

static void
places_are_measured_in_true_cells (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_draw (
      legio_test_sized_battle ("empty", LEGIO_GRID_SQUARE, 1, "125x95cm", "10"), "woods", "L9");
  g_autofree char *place = legio_piece_describe_position (battle, battle->pieces->pdata[0]);

  assert_string_equal (place, "115,\u00a085");
}

/* A saved digest vouches that its seed gives its table, so one version must always roll the same.
 * These can only record what it gave. Never change a row: raise the version, and add another. */
static void
a_version_of_the_generator_always_rolls_the_same (void **state)
{
  static const LegioGridShape shapes[] = { LEGIO_GRID_SQUARE, LEGIO_GRID_HEX, LEGIO_GRID_SQUARE };
  static const char *const types[] = { "woods", "town", "marsh" };
  static const char *const sizes[] = { "120x90cm", "144x48", "96x72" };
  static const guint32 seeds[] = { 42, 7, 3 };
  static const char *const digests[LEGIO_GENERATOR_VERSION + 1][G_N_ELEMENTS (seeds)] = {
    [1] = { "168e5ea0c778c8c1", "d0bc0de9cb5f01e3", "bdf9adaf2fe86507" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (seeds); i++)
    {
      g_autoptr (LegioBattle) battle =
          legio_test_sized_battle (types[i], shapes[i], seeds[i], sizes[i], NULL);
      g_autofree char *digest = legio_battle_digest_roll (battle);

      assert_non_null (digests[LEGIO_GENERATOR_VERSION][i]);
      assert_string_equal (digest, digests[LEGIO_GENERATOR_VERSION][i]);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (sizes_are_read_as_people_type_them),
    cmocka_unit_test (other_sizes_are_refused_with_the_reason),
    cmocka_unit_test (distances_are_worded_as_lengths),
    cmocka_unit_test (sections_tile_the_table),
    cmocka_unit_test (the_usual_table_typed_out_is_the_usual_table),
    cmocka_unit_test (the_density_is_the_rules_own_at_every_size),
    cmocka_unit_test (every_type_rolls_on_the_smallest_table),
    cmocka_unit_test (a_road_that_is_rolled_far_inland_is_still_laid),
    cmocka_unit_test (a_version_of_the_generator_always_rolls_the_same),
    cmocka_unit_test (an_army_that_does_not_fit_says_so),
    cmocka_unit_test (places_are_measured_in_true_cells),
  };

  return legio_test_run (tests);
}

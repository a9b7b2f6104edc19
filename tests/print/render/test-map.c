/* SPDX-License-Identifier: MIT */

/* The map: the outlines of areas, the paper that it fills, its rulers and its zones. */

#include "core/battlefield/cell-list.h"
#include "core/battlefield/random-terrain.h"
#include "print/render/map/map.h"
#include "print/render/map/relief.h"
#include "print/render/pages.h"
#include "tests/support/support.h"

#include <math.h>

#define PIXELS_PER_CELL 40

/* Each cell of the grid is in it by the toss of a coin, which gives holes, spurs and lone cells. */
static GArray *
toss_cells (const LegioGrid *grid, guint32 seed, gboolean *chosen)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  GArray *cells = legio_cells_new ();

  for (int i = 0; i < legio_grid_count (grid); i++)
    {
      chosen[i] = i == 0 || g_rand_boolean (rand);
      if (chosen[i])
        g_array_append_vals (cells, (LegioCell[]){ legio_grid_cell (grid, i) }, 1);
    }
  return cells;
}

static void
an_outline_holds_the_middles_of_just_its_own_cells (void **state)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 1, 1);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, PIXELS_PER_CELL, PIXELS_PER_CELL);
  for (guint32 seed = 0; seed < legio_test_samples (6, 40); seed++)
    {
      const LegioGrid grid = { seed % 2, 12, 8 };
      gboolean chosen[12 * 8];
      g_autoptr (GArray) cells = toss_cells (&grid, seed, chosen);
      g_autoptr (LegioRelief) relief = legio_relief_new (&grid, cells, 1);

      cairo_new_path (cr);
      legio_relief_trace (relief, cr, 0);
      for (int i = 0; i < legio_grid_count (&grid); i++)
        {
          const LegioVector middle = legio_vector_of_cell (&grid, legio_grid_cell (&grid, i));

          assert_int_equal (cairo_in_fill (cr, middle.x, middle.y), chosen[i]);
        }
    }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* The waist between two hexes is 0.29 to each side, and the wall runs 0.2 inside the outline. */
static void
works_on_hexes_have_no_waist (void **state)
{
  const LegioGrid grid = { LEGIO_GRID_HEX, 12, 8 };
  const LegioCell pair[] = { { 3, 3 }, { 4, 3 } };
  const LegioVector waist = legio_vector_towards (legio_vector_of_cell (&grid, pair[0]),
                                                  legio_vector_of_cell (&grid, pair[1]), 0.5);
  g_autoptr (GArray) cells = g_array_append_vals (legio_cells_new (), pair, 2);
  g_autoptr (LegioRelief) relief = legio_relief_new (&grid, cells, 0);

  assert_true (legio_relief_height (relief, (LegioVector){ waist.x, waist.y + 0.25 }) > 0.2);
  assert_true (legio_relief_height (relief, (LegioVector){ waist.x, waist.y + 0.6 }) < 0);
}

static void
a_counter_has_its_type_s_whole_code (void **state)
{
  LEGIO_FOREACH (const LegioType, type, legio_test_rules ()->types)
    {
      g_autofree char *code = legio_map_abbreviate_type (type->id);

      assert_string_equal (code, g_str_equal (type->id, "General") ? "Gen" : type->id);
    }
}

static LegioBattle *
empty_table (LegioLengthUnit unit, int width, int depth, int cell, gboolean gridless)
{
  const LegioTableSize size = { unit, width * LEGIO_POINT, depth * LEGIO_POINT, cell * LEGIO_POINT,
                                gridless };
  const LegioTableRoll roll = { legio_terrain_type_empty (), LEGIO_GRID_SQUARE, 1, &size };

  return legio_battle_roll_table (legio_test_rules (), legio_test_rules ()->terrain, &roll, NULL);
}

static void
the_map_takes_the_paper_and_turns_it (void **state)
{
  static const struct {
    int width;
    int depth;
    LegioPaper paper;
    LegioSize points;
  } cases[] = {
    { 72, 48, LEGIO_PAPER_A4, { 842, 595 } },
    { 144, 60, LEGIO_PAPER_LETTER, { 792, 612 } },
    { 36, 48, LEGIO_PAPER_LETTER, { 612, 792 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioBattle) battle =
          empty_table (LEGIO_INCHES, cases[i].width, cases[i].depth, 3, FALSE);
      g_autoptr (LegioSheet) sheet = legio_map_sheet_new (battle, &legio_map_drawings);
      g_autoptr (LegioPages) pages = legio_pages_new (sheet, cases[i].paper, NULL, NULL);

      assert_int_equal (legio_pages_count (pages), 1);
      assert_int_equal (lround (legio_pages_size (pages).width), cases[i].points.width);
      assert_int_equal (lround (legio_pages_size (pages).height), cases[i].points.height);
    }
}

/* Of the one pixel at that place, from 0 to 255, on white. */
static int
lightness_at (const LegioBattle *battle, void (*draw) (cairo_t *cr, const LegioBattle *battle),
              LegioVector at)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1, 1);
  cairo_t *cr = cairo_create (surface);
  guint32 pixel;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_translate (cr, 0.5, 0.5);
  cairo_scale (cr, PIXELS_PER_CELL, PIXELS_PER_CELL);
  cairo_translate (cr, -at.x, -at.y);
  draw (cr, battle);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  pixel = *(const guint32 *) cairo_image_surface_get_data (surface);
  cairo_surface_destroy (surface);
  return (int) (3 * (pixel >> 16 & 0xff) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
}

/* In cells of 8 cm, 30 cm is 3.75 cells, though the cells do not fill the table. */
static void
a_table_with_no_grid_has_true_rulers (void **state)
{
  g_autoptr (LegioBattle) bare = empty_table (LEGIO_CENTIMETRES, 100, 70, 8, TRUE);
  g_autoptr (LegioBattle) marked = empty_table (LEGIO_CENTIMETRES, 100, 70, 8, FALSE);

  assert_true (lightness_at (bare, legio_map_draw_landscape, (LegioVector){ 3.75, 0.2 }) < 100);
  assert_true (lightness_at (bare, legio_map_draw_landscape, (LegioVector){ 0.2, 7.5 }) < 100);
  assert_true (lightness_at (bare, legio_map_draw_landscape, (LegioVector){ 4, 0.2 }) > 150);
  assert_true (lightness_at (marked, legio_map_draw_landscape, (LegioVector){ 3.75, 0.2 }) > 150);
}

static void
only_a_scenario_s_own_zone_is_drawn (void **state)
{
  g_autoptr (LegioBattle) battle = empty_table (LEGIO_INCHES, 36, 24, 3, FALSE);

  legio_cells_add_rectangle (battle->scenario.zones[LEGIO_SIDE_SOUTH], (LegioCell){ 2, 4 },
                             (LegioCell){ 5, 7 });
  assert_true (lightness_at (battle, legio_map_draw_counters, (LegioVector){ 6, 5.5 }) < 128);
  assert_in_range (lightness_at (battle, legio_map_draw_counters, (LegioVector){ 5, 5.7 }), 180,
                   250);
  assert_int_equal (lightness_at (battle, legio_map_draw_counters, (LegioVector){ 7, 5.5 }), 255);
  assert_int_equal (lightness_at (battle, legio_map_draw_counters, (LegioVector){ 5, 1.5 }), 255);
}

/* In points: the depth of the first band of dark pixels from the top, which is the columns' names.
 */
static double
measure_top_lettering (const LegioBattle *battle, double width)
{
  const LegioDrawing map = legio_map_drawings.map (battle, FALSE);
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, 400, 60);
  cairo_t *cr = cairo_create (surface);
  int first = 0;
  int last = 0;

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, 4, 4);
  map.draw (cr, width, width * map.height / map.width, map.data);
  cairo_surface_flush (surface);
  for (int y = 1; y < 60 && (first == 0 || last == y - 1); y++)
    for (int x = 0; x < 400; x++)
      if ((((const guint32 *) cairo_image_surface_get_data (surface))[y * 400 + x] & 0xff) < 128)
        {
          first = first > 0 ? first : y;
          last = y;
        }
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  map.free_data (map.data);
  return (last - first + 1) / 4.0;
}

/* Capitals of 7 points are nearly 5 points high. */
static void
a_long_table_s_columns_are_named_in_seven_points (void **state)
{
  g_autoptr (LegioBattle) battle = empty_table (LEGIO_INCHES, 144, 48, 3, FALSE);

  assert_in_range (lround (10 * measure_top_lettering (battle, 520)), 45, 70);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (an_outline_holds_the_middles_of_just_its_own_cells),
    cmocka_unit_test (works_on_hexes_have_no_waist),
    cmocka_unit_test (a_counter_has_its_type_s_whole_code),
    cmocka_unit_test (the_map_takes_the_paper_and_turns_it),
    cmocka_unit_test (a_table_with_no_grid_has_true_rulers),
    cmocka_unit_test (only_a_scenario_s_own_zone_is_drawn),
    cmocka_unit_test (a_long_table_s_columns_are_named_in_seven_points),
  };

  return legio_test_run (tests);
}

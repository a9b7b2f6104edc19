/* SPDX-License-Identifier: MIT */

/* A game's counters, at the size that a whole table gives them on a small screen. */

#include "print/render/map/counters.h"
#include "tests/support/scenes.h"

#define CELL 30
#define SIZE (2 * CELL)

/* Pixels whose lightness differs by this much, of 255, are told apart without colour. */
#define CONTRAST 60

static cairo_surface_t *
draw (LegioCounterPainter *painter, LegioCounterLook look)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, SIZE, SIZE);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 0.85, 0.85, 0.85);
  cairo_paint (cr);
  cairo_scale (cr, CELL, CELL);
  look.centre = (LegioVector){ 1, 1 };
  legio_draw_counter (painter, cr, &look);
  assert_int_equal (cairo_status (cr), CAIRO_STATUS_SUCCESS);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  return surface;
}

static int
lightness (cairo_surface_t *surface, int index)
{
  const guint32 pixel = ((const guint32 *) cairo_image_surface_get_data (surface))[index];

  return (int) (3 * (pixel >> 16 & 0xff) + 6 * (pixel >> 8 & 0xff) + (pixel & 0xff)) / 10;
}

static guint
count_differences (LegioCounterPainter *painter, LegioCounterLook a, LegioCounterLook b)
{
  cairo_surface_t *first = draw (painter, a);
  cairo_surface_t *second = draw (painter, b);
  guint count = 0;

  for (int i = 0; i < SIZE * SIZE; i++)
    count += ABS (lightness (first, i) - lightness (second, i)) >= CONTRAST;
  cairo_surface_destroy (first);
  cairo_surface_destroy (second);
  return count;
}

static void
every_state_shows_without_colour (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE, "S H9 N LI*J,Sh; N H3 S LI*J,Sh", NULL);
  g_autoptr (LegioCounterPainter) painter = legio_counter_painter_new (scene->setup);
  const LegioCounterLook plain = { .hits = 2 };

  assert_int_equal (count_differences (painter, plain, plain), 0);
  assert_true (count_differences (painter, plain, (LegioCounterLook){ 2, .hits = 2 }) > 300);
  assert_true (count_differences (painter, plain, (LegioCounterLook){ .hits = 1 }) >= 4);
  assert_true (
      count_differences (painter, plain, (LegioCounterLook){ .hits = 2, .angle = G_PI / 4 }) > 40);
  assert_true (count_differences (painter, plain, (LegioCounterLook){ .hits = 2, .open = TRUE }) >
               40);
  assert_true (count_differences (painter, plain,
                                  (LegioCounterLook){ .hits = 2, .disorder = LEGIO_POINT }) > 20);
}

/* Spearmen struck in the rear have two degrees of disorder. */
static void
a_look_is_read_from_the_position (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (NULL, LEGIO_GRID_SQUARE,
                       "S B3 N HI*LS,Sh; S B3 N General; N B2 N HI*LS,Sh; N A1 S General", NULL);
  const LegioCounterLook before = legio_counter_look (scene->position, 4);

  assert_near (before.centre.x, 1.5, 1e-9);
  assert_near (before.centre.y, 1.5, 1e-9);
  assert_near (before.angle, 1.5 * G_PI, 1e-9);
  assert_int_equal (before.hits, 8);
  assert_points (before.disorder, "0");
  assert_true (legio_counter_look (scene->position, 2).attached);
  assert_false (legio_counter_look (scene->position, 6).attached);

  legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_ATTACK, 0 }, "");
  assert_points (legio_counter_look (scene->position, 4).disorder, "2");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_state_shows_without_colour),
    cmocka_unit_test (a_look_is_read_from_the_position),
  };

  return legio_test_run (tests);
}

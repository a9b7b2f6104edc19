/* SPDX-License-Identifier: MIT */

#include "app/game/board/badges.h"
#include "tests/support/support.h"

#include <math.h>

static void
assert_apart (LegioVector a, LegioVector b, const char *text)
{
  const LegioVector size = legio_badge_measure (text);

  assert_true (fabs (a.x - b.x) >= size.x || fabs (a.y - b.y) >= size.y);
}

/* On the line down the middle of a column. */
static LegioVector
place_in_column (LegioBadges *badges, const char *text, double x)
{
  return legio_badges_place (badges, text, (LegioVector){ x, 0 }, (LegioVector){ x, 0.8 }, 0);
}

static void
the_percentages_of_a_line_stand_side_by_side (void **state)
{
  static const char *const texts[] = { "28%", "100%", "28 %" };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LegioBadges) badges = legio_badges_new ();
      const LegioVector left = place_in_column (badges, texts[i], 1);
      const LegioVector right = place_in_column (badges, texts[i], 2);

      assert_apart (left, right, texts[i]);
      assert_true (left.y == 0 && right.y == 0);
    }
}

static void
long_words_are_staggered (void **state)
{
  g_autoptr (LegioBadges) badges = legio_badges_new ();
  LegioVector places[3];

  for (guint i = 0; i < G_N_ELEMENTS (places); i++)
    {
      places[i] = place_in_column (badges, "evades", i);
      assert_float_equal (places[i].x, i, 1e-6);
      for (guint earlier = 0; earlier < i; earlier++)
        assert_apart (places[earlier], places[i], "evades");
    }
}

static void
a_badge_gives_way_along_its_own_arrow (void **state)
{
  g_autoptr (LegioBadges) badges = legio_badges_new ();
  const LegioVector slanting =
      legio_badges_place (badges, "28%", (LegioVector){ 7, 8 }, (LegioVector){ 10, 4 }, 0.16);
  const LegioVector upright =
      legio_badges_place (badges, "28%", (LegioVector){ 8, 8 }, (LegioVector){ 8, 3 }, 0.16);

  assert_float_equal (slanting.x, 7.48, 1e-6);
  assert_float_equal (slanting.y, 7.36, 1e-6);
  assert_float_equal (upright.x, 8, 1e-6);
  assert_apart (slanting, upright, "28%");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_percentages_of_a_line_stand_side_by_side),
    cmocka_unit_test (long_words_are_staggered),
    cmocka_unit_test (a_badge_gives_way_along_its_own_arrow),
  };

  return legio_test_run (tests);
}

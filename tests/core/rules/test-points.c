/* SPDX-License-Identifier: MIT */

#include "tests/support/support.h"

static void
reads_exact_hundredths (void **state)
{
  static const struct {
    const char *text;
    LegioPoints points;
  } cases[] = {
    { "0", 0 },
    { "275", 27500 },
    { "274.5", 27450 },
    { "274,5", 27450 },
    { "0.05", 5 },
    { "-0.5", -50 },
    { "+1", 100 },
    { "7.50", 750 },
    { " 12 ", 1200 },
    { "−0,5", -50 },
    { "1000000", 100000000 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      LegioPoints points = -1;

      assert_true (legio_points_parse (cases[i].text, &points));
      assert_int_equal (points, cases[i].points);
    }
}

static void
refuses_what_it_might_misread (void **state)
{
  static const char *const texts[] = {
    "",     "-",   ".",   "1,000", "1.000",   "1e3",
    "0x10", "nan", "7 5", "1.2.3", "1000001", "99999999999999999999",
  };
  LegioPoints points;

  for (gsize i = 0; i < G_N_ELEMENTS (texts); i++)
    if (legio_points_parse (texts[i], &points))
      fail_msg ("“%s” was read as a number", texts[i]);
}

static void
prints_no_needless_digits (void **state)
{
  assert_string_equal (legio_points_plain (27500), "275");
  assert_string_equal (legio_points_plain (750), "7.5");
  assert_string_equal (legio_points_plain (5), "0.05");
  assert_string_equal (legio_points_plain (-50), "-0.5");
  assert_string_equal (legio_points_signed (50), "+0.5");
  assert_string_equal (legio_points_signed (-100), "−1");
}

static void
only_people_see_a_decimal_comma (void **state)
{
  legio_test_use_comma_locale (TRUE);
  assert_string_equal (legio_points_local (750), "7,5");
  assert_string_equal (legio_points_plain (750), "7.5");
  legio_test_use_comma_locale (FALSE);
  assert_string_equal (legio_points_local (750), "7.5");
}

static void
a_fraction_is_never_singular (void **state)
{
  assert_int_equal (legio_points_plural (100), 1);
  assert_int_not_equal (legio_points_plural (150), 1);
  assert_int_not_equal (legio_points_plural (50), 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (reads_exact_hundredths),
    cmocka_unit_test (refuses_what_it_might_misread),
    cmocka_unit_test (prints_no_needless_digits),
    cmocka_unit_test (only_people_see_a_decimal_comma),
    cmocka_unit_test (a_fraction_is_never_singular),
  };

  return legio_test_run (tests);
}

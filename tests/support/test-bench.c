/* SPDX-License-Identifier: MIT */

/* A benchmark that measured nothing must not meet its target. */

#include "tests/support/bench.h"

#include <math.h>

static gboolean
meets_two (double subject, double baseline)
{
  /* The "#" makes the report a comment in TAP. */
  return legio_bench_report ("# subject", subject, "baseline", baseline, "ms", 2);
}

static void
a_ratio_is_met_up_to_its_target (void **state)
{
  assert_true (meets_two (1, 3));
  assert_true (meets_two (6, 3));
  assert_false (meets_two (6.01, 3));
}

static void
a_figure_that_is_no_measurement_is_never_met (void **state)
{
  const double figures[] = { 0, -1, NAN, INFINITY };

  for (gsize i = 0; i < G_N_ELEMENTS (figures); i++)
    {
      assert_false (meets_two (figures[i], 1));
      assert_false (meets_two (1, figures[i]));
      assert_false (meets_two (figures[i], figures[i]));
    }
}

static void
the_median_needs_samples (void **state)
{
  assert_near (legio_bench_median ((double[]){ 9, 1, 2 }, 3), 2, 0);
  assert_near (legio_bench_median ((double[]){ 9, 1, 4, 2 }, 4), 3, 0);
  assert_true (isnan (legio_bench_median ((double[]){ 1, 2, NAN }, 3)));
  assert_true (isnan (legio_bench_median (NULL, 0)));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_ratio_is_met_up_to_its_target),
    cmocka_unit_test (a_figure_that_is_no_measurement_is_never_met),
    cmocka_unit_test (the_median_needs_samples),
  };

  return legio_test_run (tests);
}

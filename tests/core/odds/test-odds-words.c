/* SPDX-License-Identifier: MIT */

/* Chances as the player reads them. */

#include "core/odds/odds-words.h"
#include "tests/support/support.h"

static void
only_a_certainty_reads_as_0_or_100_percent (void **state)
{
  assert_int_equal (legio_percent (0), 0);
  assert_int_equal (legio_percent (0.001), 1);
  assert_int_equal (legio_percent (0.124), 12);
  assert_int_equal (legio_percent (0.125), 13);
  assert_int_equal (legio_percent (0.999), 99);
  assert_int_equal (legio_percent (1), 100);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (only_a_certainty_reads_as_0_or_100_percent),
  };

  return legio_test_run (tests);
}

/* SPDX-License-Identifier: MIT */

/* The assertions must fail when they should. This program runs itself with the number of a false
 * assertion, and expects that run to fail. */

#include "tests/support/fights.h"

#include <math.h>

#define N_FALSE_ASSERTIONS 18

static char *program;
static guint chosen;
static GError *too_large;

static void
make_false_assertion (void **state)
{
  /* clang-format off */
  switch (chosen)
    {
    case 1: assert_near (1.2, 1, 0.1); break;
    case 2: assert_near (0.8, 1, 0.1); break;
    case 3: assert_near (NAN, 1, 0.1); break;
    case 4: assert_near (1, NAN, 0.1); break;
    case 5: assert_near (1, 1, NAN); break;
    case 6: assert_near (1, 2, INFINITY); break;
    case 7: assert_near (INFINITY, INFINITY, 0.1); break;
    case 8: assert_chance (0.5, NAN); break;
    case 9: assert_contains ("Pike", "pike"); break;
    case 10: assert_contains ("Pike", ""); break;
    case 11: assert_lacks ("Pike", "ik"); break;
    case 12: assert_lacks (NULL, "Pike"); break;
    case 13: assert_no_error (too_large); break;
    case 14: assert_error (NULL, LEGIO_ERROR_TOO_LARGE, "rows"); break;
    case 15: assert_error (too_large, LEGIO_ERROR_INVALID, "rows"); break;
    case 16: assert_error (too_large, LEGIO_ERROR_TOO_LARGE, "columns"); break;
    case 17: assert_points (750, "7"); break;
    case 18: assert_value ((LegioValue){ LEGIO_VALUE_UNKNOWN }, "0"); break;
    default: break;
    }
  /* clang-format on */
}

static int
run_false_assertion (guint number)
{
  g_autofree char *argument = g_strdup_printf ("%u", number);
  /* A failed assertion jumps past the code that frees. */
  g_autoptr (LegioTestRun) run =
      legio_test_program ("env", "ASAN_OPTIONS=detect_leaks=0", program, argument);

  return run->status;
}

static void
each_false_assertion_fails_its_program (void **state)
{
  for (guint number = 1; number <= N_FALSE_ASSERTIONS; number++)
    if (run_false_assertion (number) != 1)
      fail_msg ("False assertion %u passed.", number);

  /* With no assertion to make, the same program succeeds. */
  assert_int_equal (run_false_assertion (N_FALSE_ASSERTIONS + 1), 0);
}

static void
true_assertions_pass (void **state)
{
  assert_near (1.25, 1, 0.25);
  assert_near (0.75, 1, 0.25);
  assert_chance (0.1 + 0.2, 0.3);
  assert_contains ("Pike", "ik");
  assert_lacks ("Pike", "pike");
  assert_no_error (NULL);
  assert_error (too_large, LEGIO_ERROR_TOO_LARGE, "rows");
  assert_points (750, "7.5");
  assert_value ((LegioValue){ LEGIO_VALUE_UNKNOWN }, "unknown");
}

int
main (int argc, char **argv)
{
  const struct CMUnitTest failing[] = { cmocka_unit_test (make_false_assertion) };
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_false_assertion_fails_its_program),
    cmocka_unit_test (true_assertions_pass),
  };
  int status;

  program = g_canonicalize_filename (argv[0], NULL);
  too_large = g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE, "Too many rows.");
  chosen = argc > 1 ? g_ascii_strtoull (argv[1], NULL, 10) : 0;
  status = chosen > 0 ? legio_test_run (failing) : legio_test_run (tests);

  g_error_free (too_large);
  g_free (program);
  return status;
}

/* SPDX-License-Identifier: MIT */

/* Start to first frame, with a standard roster open and on the start page, against an empty window.
 * The arguments are the paths of start-legio and start-empty.
 *
 * Each round starts all three, in an order that rotates. A result is the median of the rounds' own
 * ratios, so that a slow spell of the machine cancels out. */

#include "tests/support/bench.h"

#include <stdio.h>

#define WARM_UP_ROUNDS 3
#define ROUNDS 81
#define TIME_TARGET 2
#define MEMORY_TARGET 1.5

typedef struct {
  const char *name;
  const char *argv[3];
  double ms[ROUNDS];
  double peak_mib[ROUNDS];
} Program;

static void
start (Program *program, guint round)
{
  const gint64 since = g_get_monotonic_time ();
  g_autoptr (LegioTestRun) run = legio_test_spawn (NULL, program->argv);

  program->ms[round] = (double) (g_get_monotonic_time () - since) / G_TIME_SPAN_MILLISECOND;
  assert_int_equal (run->status, 0);
  program->peak_mib[round] = g_ascii_strtod (run->out, NULL) / 1024;
}

/* The programs are copies, since taking a median sorts the samples. */
static gboolean
report (Program legio, Program empty)
{
  double ratios[ROUNDS];
  double median;
  gboolean met;

  for (guint i = 0; i < ROUNDS; i++)
    ratios[i] = legio.ms[i] / empty.ms[i];
  median = legio_bench_median (ratios, ROUNDS);
  met = median <= TIME_TARGET;

  printf ("First frame %s (%.0f ms) / an empty window's (%.0f ms) = %.3g (quartiles %.3g to %.3g), "
          "target at most %d: %s\n",
          legio.name, legio_bench_median (legio.ms, ROUNDS), legio_bench_median (empty.ms, ROUNDS),
          median, ratios[ROUNDS / 4], ratios[ROUNDS * 3 / 4], TIME_TARGET, met ? "met" : "MISSED");
  return legio_bench_report ("Its peak memory", legio_bench_median (legio.peak_mib, ROUNDS),
                             "an empty window's", legio_bench_median (empty.peak_mib, ROUNDS),
                             "MiB", MEMORY_TARGET) &&
         met;
}

int
main (int argc, char **argv)
{
  g_autofree char *legio_path = g_canonicalize_filename (argv[1], NULL);
  g_autofree char *empty_path = g_canonicalize_filename (argv[2], NULL);
  Program programs[] = {
    { "of an empty window", { empty_path } },
    { "with a roster", { legio_path, "a.xml" } },
    { "of the start page", { legio_path } },
  };
  const guint n_programs = G_N_ELEMENTS (programs);
  g_autoptr (LegioRoster) roster = NULL;
  gboolean met = TRUE;

  legio_test_scratch_begin ();
  roster = legio_test_roster ("later-carthage");
  legio_test_save_roster (roster, "a.xml");

  for (guint i = 0; i < WARM_UP_ROUNDS * n_programs; i++)
    start (&programs[i % n_programs], 0);
  for (guint round = 0; round < ROUNDS; round++)
    for (guint i = 0; i < n_programs; i++)
      start (&programs[(round + i) % n_programs], round);

  for (guint i = 1; i < n_programs; i++)
    met &= report (programs[i], programs[0]);
  legio_test_scratch_end ();
  return !met;
}

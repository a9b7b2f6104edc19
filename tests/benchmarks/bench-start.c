/* SPDX-License-Identifier: MIT */

/* Start to first frame, with a standard roster open and on the start page, against an empty window;
 * and the start page with 1,000 rosters in My Armies, against that page with none.
 * The arguments are the paths of start-legio and start-empty.
 *
 * Each round starts all four, in an order that rotates. A result is the median of the rounds' own
 * ratios, so that a slow spell of the machine cancels out. */

#include "files/catalog/armies-folder.h"
#include "tests/support/armies.h"
#include "tests/support/bench.h"

#include <stdio.h>

#define WARM_UP_ROUNDS 3
#define ROUNDS 81
#define TIME_TARGET 2
#define MANY_ROSTERS_TARGET 1.1
#define MEMORY_TARGET 1.5

typedef struct {
  const char *name;
  const char *argv[3];
  const char *armies_folder; /* NULL for the usual one, which is not there */
  double ms[ROUNDS];
  double peak_mib[ROUNDS];
} Program;

static void
start (Program *program, guint round)
{
  g_autoptr (LegioTestRun) run = NULL;
  gint64 since;

  assert_true (legio_armies_folder_choose (program->armies_folder, NULL));
  since = g_get_monotonic_time ();
  run = legio_test_spawn (NULL, program->argv);
  program->ms[round] = (double) (g_get_monotonic_time () - since) / G_TIME_SPAN_MILLISECOND;
  assert_int_equal (run->status, 0);
  program->peak_mib[round] = g_ascii_strtod (run->out, NULL) / 1024;
}

/* The programs are copies, since taking a median sorts the samples. */
static gboolean
report_time (Program legio, Program baseline, double target)
{
  double ratios[ROUNDS];
  double median;
  gboolean met;

  for (guint i = 0; i < ROUNDS; i++)
    ratios[i] = legio.ms[i] / baseline.ms[i];
  median = legio_bench_median (ratios, ROUNDS);
  met = median <= target;

  printf ("First frame %s (%.0f ms) / that %s (%.0f ms) = %.3g (quartiles %.3g to %.3g), "
          "target at most %g: %s\n",
          legio.name, legio_bench_median (legio.ms, ROUNDS), baseline.name,
          legio_bench_median (baseline.ms, ROUNDS), median, ratios[ROUNDS / 4],
          ratios[ROUNDS * 3 / 4], target, met ? "met" : "MISSED");
  return met;
}

static gboolean
report (Program legio, Program empty)
{
  const gboolean met = report_time (legio, empty, TIME_TARGET);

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
    { "with 1,000 rosters in My Armies", { legio_path } },
  };
  const guint n_programs = G_N_ELEMENTS (programs);
  g_autoptr (LegioRoster) roster = NULL;
  g_autofree char *armies_folder = NULL;
  gboolean met = TRUE;

  legio_test_scratch_begin ();
  roster = legio_test_roster ("later-carthage");
  legio_test_save_roster (roster, "a.xml");
  legio_test_armies_fill ("armies", 1000);
  armies_folder = legio_armies_folder_get ();
  programs[3].armies_folder = armies_folder;

  for (guint i = 0; i < WARM_UP_ROUNDS * n_programs; i++)
    start (&programs[i % n_programs], 0);
  for (guint round = 0; round < ROUNDS; round++)
    for (guint i = 0; i < n_programs; i++)
      start (&programs[(round + i) % n_programs], round);

  met &= report (programs[1], programs[0]);
  met &= report (programs[2], programs[0]);
  met &= report_time (programs[3], programs[2], MANY_ROSTERS_TARGET);
  legio_test_scratch_end ();
  return !met;
}

/* SPDX-License-Identifier: MIT */

/* Start to first frame, with a standard roster open, against an empty window. The arguments are
 * the paths of start-legio and start-empty. */

#include "tests/support/bench.h"

#define ROUNDS 41

typedef struct {
  const char *argv[3];
  double peak_mib;
} Program;

static void
start (gpointer data)
{
  Program *program = data;
  g_autoptr (LegioTestRun) run = legio_test_spawn (NULL, program->argv);

  assert_int_equal (run->status, 0);
  program->peak_mib = g_ascii_strtod (run->out, NULL) / 1024;
}

int
main (int argc, char **argv)
{
  g_autofree char *legio_path = g_canonicalize_filename (argv[1], NULL);
  g_autofree char *empty_path = g_canonicalize_filename (argv[2], NULL);
  Program legio = { { legio_path, "a.xml" } };
  Program empty = { { empty_path } };
  g_autoptr (LegioRoster) roster = NULL;
  gboolean met;

  legio_test_scratch_begin ();
  roster = legio_test_roster ("later-carthage");
  legio_test_save_roster (roster, "a.xml");

  met = legio_bench_compare (&(LegioBenchTask){ "Legio's first frame", start, &legio },
                             &(LegioBenchTask){ "an empty window's", start, &empty }, ROUNDS, 2);
  met &= legio_bench_report ("Legio's peak memory", legio.peak_mib, "an empty window's",
                             empty.peak_mib, "MiB", 1.5);
  legio_test_scratch_end ();
  return !met;
}

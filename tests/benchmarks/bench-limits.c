/* SPDX-License-Identifier: MIT */

/* `legio-cli show` on files at each stated limit, against files a quarter of the size; and its
 * refusal of 16 MiB of the same, against opening the largest roster that there can be. */

#include "tests/support/bench.h"
#include "tests/support/big-files.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#define ROUNDS 3
#define LARGEST "roster-attributes.xml"

/* Linear is 4, and the square would be 16. Caches make large files somewhat slower. */
#define TIME_TARGET 6
#define MEMORY_TARGET 4
#define REFUSAL_TARGET 1

typedef struct {
  double ms; /* of the processor's time */
  double mib;
} Usage;

static double
to_ms (struct timeval time)
{
  return (double) time.tv_sec * 1000 + (double) time.tv_usec / 1000;
}

/* getrusage() gives one peak for all of a process's children, so each run has its own parent. */
static Usage
show (const LegioBigFile *file, guint n_fragments, gboolean accepted)
{
  struct rusage usage;
  int ends[2];

  legio_big_file_write (file, n_fragments);
  assert_int_equal (pipe (ends), 0);
  if (fork () == 0)
    {
      g_autoptr (LegioTestRun) run = legio_test_capped_cli ("show", file->name);

      getrusage (RUSAGE_CHILDREN, &usage);
      _exit ((run->status == 0) != accepted || write (ends[1], &usage, sizeof usage) < 0);
    }

  close (ends[1]);
  assert_int_equal (read (ends[0], &usage, sizeof usage), sizeof usage);
  close (ends[0]);
  wait (NULL);
  return (Usage){ to_ms (usage.ru_utime) + to_ms (usage.ru_stime),
                  (double) usage.ru_maxrss / 1024 };
}

static gboolean
compare_growth (const LegioBigFile *file, double *whole_ms)
{
  const guint most = legio_big_file_most (file);
  double times[2][ROUNDS];
  Usage whole;
  Usage quarter;

  for (guint i = 0; i < ROUNDS; i++)
    {
      whole = show (file, most, TRUE);
      quarter = show (file, (most + 3) / 4, TRUE);
      times[0][i] = whole.ms;
      times[1][i] = quarter.ms;
    }
  *whole_ms = legio_bench_median (times[0], ROUNDS);
  return legio_bench_report (file->name, *whole_ms, "a quarter",
                             legio_bench_median (times[1], ROUNDS), "ms", TIME_TARGET) &
         legio_bench_report (file->name, whole.mib, "a quarter", quarter.mib, "MiB", MEMORY_TARGET);
}

static gboolean
compare_refusal (const LegioBigFile *file, double largest_ms)
{
  const guint n_fragments = MAX (legio_big_file_room (file), legio_big_file_most (file) + 1);
  g_autofree char *name = g_strconcat ("refusing ", file->name, NULL);
  double times[ROUNDS];

  for (guint i = 0; i < ROUNDS; i++)
    times[i] = show (file, n_fragments, FALSE).ms;
  return legio_bench_report (name, legio_bench_median (times, ROUNDS), "opening " LARGEST,
                             largest_ms, "ms", REFUSAL_TARGET);
}

int
main (void)
{
  gboolean met = TRUE;
  double largest_ms = 0;

  legio_test_scratch_begin ();
  for (const LegioBigFile *file = legio_big_files; file->name != NULL; file++)
    {
      double whole_ms;

      met &= compare_growth (file, &whole_ms);
      if (g_str_equal (file->name, LARGEST))
        largest_ms = whole_ms;
    }
  for (const LegioBigFile *file = legio_big_files; file->name != NULL; file++)
    met &= compare_refusal (file, largest_ms);
  legio_test_scratch_end ();
  return !met;
}

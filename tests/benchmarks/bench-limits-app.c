/* SPDX-License-Identifier: MIT */

/* The limits benchmark's cases that need the app: the list editor on a very large list against a
 * large one, and the memory that is left after a Fit is stopped. */

#include "app/base/job.h"
#include "core/army/fit/solver/solve.h"
#include "tests/support/app/driver.h"
#include "tests/support/bench.h"
#include "tests/support/big-files.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define ROUNDS 3
#define LARGE 1000
#define VERY_LARGE 10000

/* Ten times the troops must be read, but only the rows in view are built. */
#define EDITOR_TIME_TARGET 4
#define EDITOR_MEMORY_TARGET 2

/* The Fit is stopped once it has taken this much, and may leave a tenth of it. */
#define FIT_MIB 64
#define FIT_ITEMS 40
#define FIT_TARGET 0.1

typedef struct {
  double ms;  /* of the processor's time */
  double mib; /* at the peak */
} Usage;

static Usage
open_list (guint n_troops)
{
  const LegioBigFile *file = legio_big_files;
  struct rusage usage;
  clock_t start;
  clock_t end;

  while (!g_str_equal (file->name, "list-troops.xml"))
    file++;
  legio_big_file_write (file, n_troops);
  legio_drive_start ();
  legio_drive_restart ();

  start = clock ();
  legio_drive_open (file->name);
  assert_shown ("Troop 000001");
  legio_drive_settle ();
  end = clock ();

  getrusage (RUSAGE_SELF, &usage);
  legio_drive_stop ();
  return (Usage){ (double) (end - start) * 1000 / CLOCKS_PER_SEC, (double) usage.ru_maxrss / 1024 };
}

/* Each has a process of its own, for its own peak. This one must not have started GTK or a thread.
 */
static Usage
measure_editor (guint n_troops)
{
  Usage usage;
  int ends[2];

  assert_int_equal (pipe (ends), 0);
  if (fork () == 0)
    {
      usage = open_list (n_troops);
      _exit (write (ends[1], &usage, sizeof usage) < 0);
    }

  close (ends[1]);
  assert_int_equal (read (ends[0], &usage, sizeof usage), sizeof usage);
  close (ends[0]);
  wait (NULL);
  return usage;
}

static gboolean
compare_editors (void)
{
  const char *name = "The list editor with 10,000 troops";
  double times[2][ROUNDS];
  Usage very_large;
  Usage large;

  for (guint i = 0; i < ROUNDS; i++)
    {
      very_large = measure_editor (VERY_LARGE);
      large = measure_editor (LARGE);
      times[0][i] = very_large.ms;
      times[1][i] = large.ms;
    }
  return legio_bench_report (name, legio_bench_median (times[0], ROUNDS), "1,000",
                             legio_bench_median (times[1], ROUNDS), "ms", EDITOR_TIME_TARGET) &
         legio_bench_report (name, very_large.mib, "1,000", large.mib, "MiB", EDITOR_MEMORY_TARGET);
}

static double
resident_mib (void)
{
  g_autofree char *text = legio_test_read ("/proc/self/statm");
  g_auto (GStrv) pages = g_strsplit (text, " ", -1);

  return g_ascii_strtod (pages[1], NULL) * (double) sysconf (_SC_PAGESIZE) / (1024 * 1024);
}

/* Items of different costs under one shared bound, which is the search that needs most memory. */
static gpointer
run_long_fit (gpointer input, LegioProgress *progress, GError **error)
{
  g_autoptr (LegioKnapsack) knapsack = legio_knapsack_new (0, FIT_ITEMS);
  g_autoptr (GArray) all = g_array_new (FALSE, FALSE, sizeof (guint));
  const guint count = 5;
  guint counts[FIT_ITEMS];

  for (guint i = 0; i < FIT_ITEMS; i++)
    {
      knapsack->items[i] = (LegioKnapsackItem){ 20 + i, count, 0, LEGIO_MAX_COUNT };
      knapsack->limit += count * knapsack->items[i].cost;
      g_array_append_val (all, i);
    }
  legio_knapsack_add_bound (knapsack, all, 0, FIT_ITEMS * count - 1);
  legio_knapsack_solve (knapsack, counts, progress);
  return NULL;
}

static void
note_end (gpointer ended)
{
  *(gboolean *) ended = TRUE;
}

static gboolean
compare_stopped_fit (void)
{
  static const LegioWork work = { run_long_fit, note_end };
  g_autoptr (LegioJob) job = g_object_new (LEGIO_TYPE_JOB, NULL);
  const double before = resident_mib ();
  gboolean ended = FALSE;
  double taken;

  legio_job_start (job, &work, &ended);
  while ((taken = resident_mib () - before) < FIT_MIB)
    {
      assert_false (ended);
      g_usleep (G_TIME_SPAN_MILLISECOND);
      g_main_context_iteration (NULL, FALSE);
    }
  legio_job_cancel (job);
  while (!ended)
    g_main_context_iteration (NULL, TRUE);
  return legio_bench_report ("What a stopped Fit leaves", resident_mib () - before,
                             "what it had taken", taken, "MiB", FIT_TARGET);
}

int
main (void)
{
  gboolean met;

  legio_test_scratch_begin ();
  met = compare_editors ();
  met &= compare_stopped_fit ();
  legio_test_scratch_end ();
  return !met;
}

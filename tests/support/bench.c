/* SPDX-License-Identifier: MIT */

#include "tests/support/bench.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

static int
compare_samples (const void *a, const void *b)
{
  const double first = *(const double *) a;
  const double second = *(const double *) b;

  return (first > second) - (first < second);
}

double
legio_bench_median (double *samples, guint n_samples)
{
  if (n_samples == 0)
    return NAN;
  for (guint i = 0; i < n_samples; i++)
    if (isnan (samples[i]))
      return NAN;

  qsort (samples, n_samples, sizeof *samples, compare_samples);
  return (samples[(n_samples - 1) / 2] + samples[n_samples / 2]) / 2;
}

gboolean
legio_bench_report (const char *subject_name, double subject, const char *baseline_name,
                    double baseline, const char *unit, double target)
{
  const double ratio = subject / baseline;
  const gboolean measured = subject > 0 && baseline > 0 && isfinite (subject + baseline);
  const char *verdict = ratio <= target ? "met" : "MISSED";

  printf ("%s (%.3f %s) / %s (%.3f %s) = %.3g, target at most %g: %s\n", subject_name, subject,
          unit, baseline_name, baseline, unit, ratio, target, measured ? verdict : "NOT MEASURED");
  fflush (stdout);
  return measured && ratio <= target;
}

static double
time_in_ms (const LegioBenchTask *task)
{
  const gint64 start = g_get_monotonic_time ();

  task->run (task->data);
  return (double) (g_get_monotonic_time () - start) / G_TIME_SPAN_MILLISECOND;
}

gboolean
legio_bench_compare (const LegioBenchTask *subject, const LegioBenchTask *baseline, guint rounds,
                     double target)
{
  g_autofree double *subject_times = g_new (double, rounds);
  g_autofree double *baseline_times = g_new (double, rounds);

  subject->run (subject->data);
  baseline->run (baseline->data);
  for (guint i = 0; i < rounds; i++)
    {
      subject_times[i] = time_in_ms (subject);
      baseline_times[i] = time_in_ms (baseline);
    }
  return legio_bench_report (subject->name, legio_bench_median (subject_times, rounds),
                             baseline->name, legio_bench_median (baseline_times, rounds), "ms",
                             target);
}

void
legio_bench_run_program (gpointer argv)
{
  g_autoptr (LegioTestRun) run = legio_test_spawn (NULL, argv);

  assert_int_equal (run->status, 0);
}

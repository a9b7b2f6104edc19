/* SPDX-License-Identifier: MIT */

/* Benchmarks are ratios within one run. The subject and its baseline take turns, so that whatever
 * else the machine is doing falls on both, and each is judged by its median. */

#pragma once

#include "tests/support/support.h"

/* The work to be timed. */
typedef struct {
  const char *name;
  void (*run) (gpointer data);
  gpointer data;
} LegioBenchTask;

/* Times each task `rounds` times, after one run to warm up, and calls legio_bench_report(). */
gboolean legio_bench_compare (const LegioBenchTask *subject, const LegioBenchTask *baseline,
                              guint rounds, double target);

/* Prints both figures and their ratio beside the target. Returns whether it is within that,
 * which it never is unless both figures are positive and finite. */
gboolean legio_bench_report (const char *subject_name, double subject, const char *baseline_name,
                             double baseline, const char *unit, double target);

/* Sorts the samples. Returns NaN if there are none, or if one is NaN. */
double legio_bench_median (double *samples, guint n_samples);

/* A task's `run` whose data is a program's argv. The program must succeed. */
void legio_bench_run_program (gpointer argv);

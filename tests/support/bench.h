/* SPDX-License-Identifier: MIT */

/* Benchmarks are ratios within one run. The two sides take turns, so that whatever else the machine
 * is doing falls on both, and each is judged by its median. */

#pragma once

#include "tests/support/support.h"

typedef struct {
  const char *name;
  void (*run) (gpointer data);
  gpointer data;
} LegioBenchSide;

/* Times each side `rounds` times, after one turn to warm up, and reports as below. */
gboolean legio_bench_compare (const LegioBenchSide *subject, const LegioBenchSide *baseline,
                              guint rounds, double target);

/* Prints both figures and their ratio beside the target. Returns whether it is within that. */
gboolean legio_bench_report (const char *subject_name, double subject, const char *baseline_name,
                             double baseline, const char *unit, double target);

/* Sorts the samples. */
double legio_bench_median (double *samples, guint n_samples);

/* A side's `run` whose data is a program's argv. The program must succeed. */
void legio_bench_run_program (gpointer argv);

/* SPDX-License-Identifier: MIT */

/* The results of some battles, for one army. */

#pragma once

#include <glib.h>

/* The normal deviate for 95%. */
#define LEGIO_Z_95 1.959964

typedef struct {
  guint won;
  guint drawn;
  guint lost;
  guint cramped; /* of those battles, the ones in which part of it found no room on the table */
} LegioResults;

/* From 0 to 1, where a draw counts half. */
typedef struct {
  double score;
  double low; /* these two bound it at 95% */
  double high;
} LegioScore;

void legio_results_add (LegioResults *results, const LegioResults *more);
guint legio_results_count (const LegioResults *results);

/* By Wilson's interval, which draws make a little wider than it need be. With no battles, the score
 * is a half, and could be anything. */
LegioScore legio_results_score (const LegioResults *results);

/* The same for a score that is as sure as one from `n` battles, which is above 0. */
LegioScore legio_score_bound (double score, double n);

/* 1 or −1 if the whole interval is above or below a half, and otherwise 0. */
int legio_score_compare_to_even (LegioScore score);

/* How many to write it with: two, or more if a bound that clears a half would be rounded to one. */
int legio_score_count_decimals (LegioScore score);

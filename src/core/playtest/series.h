/* SPDX-License-Identifier: MIT */

/* Plays a range of seeds on several threads, and adds up the results. Each battle depends only on
 * its seed, so the number of threads changes nothing. */

#pragma once

#include "core/base/progress.h"
#include "core/playtest/results.h"

/* The app's, and the command line's by default, so that the two agree. */
#define LEGIO_USUAL_SEED 1

#define LEGIO_MAX_BATTLES 10000000
#define LEGIO_MAX_JOBS 1024

/* Plays one battle, and adds it to `results`. Any thread may call it. */
typedef gboolean (*LegioBattleFunc) (gconstpointer data, guint32 seed, LegioResults *results,
                                     GError **error);

typedef struct {
  guint32 first_seed; /* the seeds after the highest start again from 0 */
  guint n_battles;
  guint n_jobs;
  LegioProgress *progress; /* may be NULL */
} LegioSeries;

/* Fails with the error of the first seed that cannot be played, and names that seed. */
gboolean legio_series_play (const LegioSeries *series, LegioBattleFunc play, gconstpointer data,
                            LegioResults *results, GError **error);

/* That error, for a battle that failed with `cause`. */
GError *legio_series_blame_seed (guint32 seed, const GError *cause);

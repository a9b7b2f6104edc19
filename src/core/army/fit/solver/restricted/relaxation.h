/* SPDX-License-Identifier: MIT */

/* A lower bound for the search, which is exact about spending and Lagrangian about the
 * inequalities. For each level and each amount, dynamic programming gives the least of
 *
 *   penalty + Σ multiplier × weight × units
 *
 * over the ways for the levels from there on to spend just that amount. Less the multipliers times
 * a state's slacks, that is at most the penalty of any way to complete the state. Leaving the
 * penalty out makes it a test: a state with a bound over 0 cannot be completed. */

#pragma once

#include "core/army/fit/solver/restricted/levels.h"

/* The bound where the amount cannot be spent. */
#define LEGIO_UNREACHABLE ((LegioPenalty) 1 << 125)

typedef struct {
  guint inequality;
  LegioPenalty multiplier;
} LegioSlackCharge;

typedef struct {
  GArray *charges;      /* of LegioSlackCharge: the multipliers that are not 0 */
  LegioPenalty *prices; /* for each level, what they add for one unit */
  gint64 n_amounts;
  LegioPenalty *least; /* by level, and then by amount */
} LegioRelaxation;

/* It is for amounts up to `total`. Returns NULL if the solver has stopped. */
LegioRelaxation *legio_relaxation_new (const LegioLevels *levels, gint64 total);
void legio_relaxation_free (LegioRelaxation *relaxation);

/* Works it out for these multipliers, one for each inequality. */
void legio_relaxation_fill (LegioRelaxation *relaxation, const LegioLevels *levels,
                            const LegioPenalty *multipliers, gboolean with_penalty);

static inline LegioPenalty
legio_relaxation_least (const LegioRelaxation *relaxation, guint level, gint64 amount)
{
  return relaxation->least[level * relaxation->n_amounts + amount];
}

/* The multipliers times the slacks. */
LegioPenalty legio_relaxation_credit (const LegioRelaxation *relaxation,
                                      const LegioLeeway *leeways);

LegioPenalty legio_relaxation_bound (const LegioRelaxation *relaxation, guint level, gint64 amount,
                                     const LegioLeeway *leeways);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRelaxation, legio_relaxation_free)

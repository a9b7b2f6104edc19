/* SPDX-License-Identifier: MIT */

/* Which states can be completed at all, whatever the penalty, and so which total is the highest.
 *
 * It is a depth-first search with two kinds of pruning. Relaxations test each inequality, and one
 * weighted sum of them, against the amount still to spend. And each dead end is kept, and rules out
 * every state of its level and amount that has no more leeway. */

#pragma once

#include "core/army/fit/solver/restricted/levels.h"

typedef struct LegioFeasibility LegioFeasibility;

LegioFeasibility *legio_feasibility_new (const LegioLevels *levels);
void legio_feasibility_free (LegioFeasibility *feasibility);

/* Fails if no total meets the inequalities, or if the solver has stopped. */
gboolean legio_feasibility_find_highest_total (LegioFeasibility *feasibility, gint64 *total);

/* Whether what is known so far shows that the state cannot be completed. */
gboolean legio_feasibility_rules_out (const LegioFeasibility *feasibility, guint level,
                                      gint64 amount, const LegioLeeway *leeways);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioFeasibility, legio_feasibility_free)

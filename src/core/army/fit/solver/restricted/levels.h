/* SPDX-License-Identifier: MIT */

/* The problem as the search meets it: a level for each cost group, at which its number of units is
 * chosen. The order keeps few inequalities open at once, and ends with the groups that are in none.
 *
 * A state is what the levels so far leave to the rest. Leeway that the rest could never use is cut
 * from it, so that states which differ only in that are equal. */

#pragma once

#include "core/army/fit/solver/plan.h"
#include "core/army/fit/solver/restricted/inequality.h"

/* The most that the levels after one can add to an inequality. */
typedef struct {
  gboolean open; /* any of them is in it */
  gint64 most;
} LegioLevelReach;

typedef struct {
  const LegioCostGroup *group;
  guint least; /* units */
  guint most;
  guint nearest;            /* those with the least penalty */
  LegioPenalty *penalties;  /* for each number of units */
  LegioTerm *terms;         /* for each inequality */
  LegioLevelReach *reaches; /* likewise */
} LegioLevel;

typedef struct {
  LegioSolver *solver;
  GPtrArray *levels;       /* of LegioLevel */
  GPtrArray *inequalities; /* of LegioInequality: those that the levels' ranges do not ensure */
  GPtrArray *all;          /* the same in the same order, and then the others */

  /*< private >*/
  GPtrArray *groups;
} LegioLevels;

/* Returns NULL if the bounds plainly cannot be met, or if the solver has stopped. */
LegioLevels *legio_levels_new (LegioSolver *solver, const GPtrArray *bounds);
void legio_levels_free (LegioLevels *levels);

/* Gives the leeway of each inequality before the first level. */
void legio_levels_start (const LegioLevels *levels, LegioLeeway *leeways);

/* Gives what `n_units` at a level leave of each inequality. Fails if they break one. */
gboolean legio_levels_advance (const LegioLevels *levels, const LegioLevel *level, guint n_units,
                               const LegioLeeway *before, LegioLeeway *after);

/* Goes through a level's numbers of units, outwards from a likely one. */
typedef struct {
  gint64 least;
  gint64 most;
  gint64 down; /* the next each way */
  gint64 up;
  gboolean rises;
} LegioSpiral;

/* It leaves out those that cost more than `amount`. */
LegioSpiral legio_level_spiral (const LegioLevel *level, gint64 amount, guint likeliest);
gboolean legio_spiral_next (LegioSpiral *spiral, guint *n_units);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioLevels, legio_levels_free)

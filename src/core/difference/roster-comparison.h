/* SPDX-License-Identifier: MIT */

/* Two rosters side by side: which rows were added, removed and changed, and the totals. */

#pragma once

#include "core/army/check.h"
#include "core/difference/difference.h"
#include "core/difference/version.h"

typedef enum {
  LEGIO_ROW_SAME,
  LEGIO_ROW_ADDED,
  LEGIO_ROW_REMOVED,
  LEGIO_ROW_CHANGED,
  LEGIO_ROW_MOVED, /* and not changed */
} LegioRowChange;

/* A row of one roster, and its match in the other. */
typedef struct {
  const LegioRow *rows[LEGIO_N_VERSIONS]; /* one is NULL if it was added or removed */
  LegioRowChange change;
  GPtrArray *details; /* of LegioDifference, such as "Count"; empty unless it has a match */
} LegioRowPair;

typedef struct {
  LegioRoster *rosters[LEGIO_N_VERSIONS];
  LegioVerdict *verdicts[LEGIO_N_VERSIONS];
  GPtrArray *details;     /* of LegioDifference: in the name, rule set, list, limit and notes */
  GPtrArray *pairs;       /* of LegioRowPair, in the second roster's order */
  GPtrArray *differences; /* of LegioDifference: the details, the rows, and then the totals */
} LegioRosterComparison;

/* Each roster's `lists` are as for legio_check(). */
LegioRosterComparison *
legio_roster_comparison_new (const LegioRoster *const rosters[LEGIO_N_VERSIONS],
                             const GPtrArray *const lists[LEGIO_N_VERSIONS]);
void legio_roster_comparison_free (LegioRosterComparison *comparison);

/* "Added", "Removed", "Changed" or "Moved"; empty for a row that is the same. */
const char *legio_row_change_describe (LegioRowChange change);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioRosterComparison, legio_roster_comparison_free)

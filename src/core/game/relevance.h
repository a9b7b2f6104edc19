/* SPDX-License-Identifier: MIT */

/* Which parts of a question can change a table's result in one game. The cache ignores the rest, so
 * that one reading answers many questions. */

#pragma once

#include "core/game/setup.h"

/* Of one unit's state. */
typedef struct {
  guint16 flags; /* of LegioStanceFlags */
  gboolean surface;
  gboolean hits_lost;
  gboolean disorder;
} LegioRelevantParts;

typedef struct LegioRelevance {
  LegioRelevantParts own;
  LegioRelevantParts foe;
  guint16 *foes; /* by profile: the first that is the same to this table, as a foe */
} LegioRelevance;

/* One for each table, for a setup that has its surfaces and profiles. */
LegioRelevance *legio_relevances_new (const LegioSetup *setup);
void legio_relevances_free (LegioRelevance *relevances);

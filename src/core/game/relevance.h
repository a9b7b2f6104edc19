/* SPDX-License-Identifier: MIT */

/* Which parts of a question can change a table's result in one game. The cache ignores the rest, so
 * that one reading answers many questions. */

#pragma once

#include "core/game/rulebook.h"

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

/* What one game's questions can be about. */
typedef struct {
  const LegioRulebook *book;
  const LegioUnitState *troops; /* by profile */
  guint n_troops;
  LegioTags ground; /* the situations of all its surfaces */
} LegioQueryDomain;

/* One for each table. */
LegioRelevance *legio_relevances_new (const LegioQueryDomain *domain);
void legio_relevances_free (LegioRelevance *relevances);

/* SPDX-License-Identifier: MIT */

/* Finds the restrictions of a list that cannot be met, or that do nothing, for its editor. They are
 * judged at the rule set's usual limit. */

#pragma once

#include "core/army/list.h"
#include "core/base/progress.h"

typedef struct {
  const LegioArmy *army;
  gconstpointer part; /* the troop, upgrade, quota or ally at fault; NULL for the army as a whole */
  char *text;
} LegioRestrictionWarning;

/* Returns LegioRestrictionWarning, with each part once however many variants inherit it. It is
 * incomplete if `progress`, which may be NULL, is cancelled. */
GPtrArray *legio_list_find_warnings (const LegioList *list, LegioProgress *progress);

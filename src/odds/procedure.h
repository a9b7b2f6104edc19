/* SPDX-License-Identifier: MIT */

/* A way of rolling dice. It takes every number from the rule set's tables and scales, and knows
 * only what to do with them. To add one, fill this in and name it in the table in odds.c. */

#pragma once

#include "odds.h"

/* Each function is given two lawful units of one rule set that no <no-odds> applies to, and a
 * result that is all zeros. */
typedef struct {
  const char *id; /* as <dice procedure="…"> names it */
  gboolean (*duel) (const LegioFight *fight, LegioDuel *duel, GError **error);
  gboolean (*volley) (const LegioFight *fight, LegioVolley *volley, GError **error);
  void (*explain) (const LegioFight *fight, LegioContest contest, GPtrArray *factors);
} LegioProcedure;

extern const LegioProcedure legio_percentile_procedure;

/* For `explain`: adds the working of a table's reading, unless it has none. */
void legio_explanation_add (GPtrArray *factors, LegioRole role, const char *label,
                            const LegioTable *table, const LegioSubject *subject);

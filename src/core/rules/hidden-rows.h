/* SPDX-License-Identifier: MIT */

/* Finds the rows of a table that can never match: the first row that fits is used, so earlier rows
 * may hide one, and a condition may fit no unit at all. */

#pragma once

#include "core/rules/rules.h"

/* A sentence on why the row can never match, naming the rows that hide it. NULL if it can. If the
 * search is too long to tell, the sentence says that. `hider` is set to the one row that hides it
 * by itself, or else to NULL. */
char *legio_table_explain_hidden_row (const LegioRules *rules, const LegioTable *table, guint index,
                                      const LegioTableRow **hider);

/* Whether the row may be the first to fit a unit that has and lacks those tags. Here and below, the
 * answer errs only towards yes. */
gboolean legio_table_row_may_match (const LegioRules *rules, const LegioTable *table, guint index,
                                    const LegioKnownTags *unit);

/* Whether a condition in the table may hold for such a unit, or else against it as the foe. */
gboolean legio_table_condition_may_hold (const LegioRules *rules, const LegioTable *table,
                                         const LegioCondition *when, const LegioKnownTags *unit,
                                         gboolean as_foe);

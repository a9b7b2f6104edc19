/* SPDX-License-Identifier: MIT */

/* A unit's figures without house rules: as the published rule set that they go back to gives them.
 */

#pragma once

#include "core/rules/working.h"

/* NULL unless `rules` are house rules, and Legio has what they are based on. */
const LegioRules *legio_rules_find_published (const LegioRules *rules);

/* The same unit under the published rules, which may not know it; NULL if there are none. */
LegioUnit *legio_unit_new_published (const LegioUnit *unit);

/* What the published table with the id of `table` gives the subject, under the same special rules
 * of its list. Where there are no house rules, that is just what `table` gives. */
LegioValue legio_table_read_published (const LegioTable *table, const LegioSubject *subject);

/* Whether house rules change the result. */
gboolean legio_table_result_is_changed (const LegioTable *table, const LegioSubject *subject);

/* Whether a condition of one rule set tests the tags with the same ids as one of another. */
gboolean legio_conditions_agree (const LegioRules *a_rules, const LegioCondition *a,
                                 const LegioRules *b_rules, const LegioCondition *b);

/* The index in `other`, of `other_rules`, of the column that has the same heading or else tests
 * the same. */
gboolean legio_column_find_counterpart (const LegioRules *rules, const LegioClause *column,
                                        const LegioRules *other_rules, const LegioTable *other,
                                        guint *index);

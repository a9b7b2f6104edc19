/* SPDX-License-Identifier: MIT */

/* Whether a rule set allows any unit that has certain tags and lacks others. The answer errs only
 * towards yes, so a no is a proof. */

#pragma once

#include "core/rules/rules.h"

/* `each` is the group for whose options a table is read, which adds the `using_tags` of one; it may
 * be NULL. Each step of the search is taken from `budget`, and the answer is yes once that is 0. */
gboolean legio_rules_may_have_unit (const LegioRules *rules, const LegioGroup *each,
                                    const LegioKnownTags *wanted, guint *budget);

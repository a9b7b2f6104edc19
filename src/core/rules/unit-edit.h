/* SPDX-License-Identifier: MIT */

/* The changes that a player makes to a unit. Each returns a new unit, and drops any words that the
 * rule set does not know. */

#pragma once

#include "core/rules/unit.h"

/* The plainest unit of a type that may be fielded: whatever it must choose is chosen for it. */
LegioUnit *legio_unit_new_plain (const LegioRules *rules, const LegioType *type);

/* Keeps those of the options that the new type may have. */
LegioUnit *legio_unit_with_type (const LegioUnit *unit, const LegioType *type);

/* Removes any option that cannot go with it. An `amount` of 0 is the least allowed. */
LegioUnit *legio_unit_with_option (const LegioUnit *unit, const LegioOption *option, guint amount);

/* The same, for a player's choice. It also takes the place of what the type's plainest unit has in
 * that group, if the two are of the same classes: a pike replaces the spear, and a bow joins it. */
LegioUnit *legio_unit_choose_option (const LegioUnit *unit, const LegioOption *option,
                                     guint amount);

/* A group left empty gets its default. */
LegioUnit *legio_unit_without_option (const LegioUnit *unit, const LegioOption *option);

/* Why a player may not add the option to this unit, or NULL if they may. */
char *legio_unit_explain_refusal (const LegioUnit *unit, const LegioOption *option);

/* SPDX-License-Identifier: MIT */

/* The options of one troop type, with their costs and limits as formulas for an army builder.
 *
 * A builder adds up the costs of a unit and its options. So an option costs the difference that it
 * makes to a unit with the options before it, and the sum is Legio's price. A numeric option is
 * selected as many times as its amount, at a fixed rate. */

#pragma once

#include "core/rules/unit.h"
#include "files/battlescribe/formula.h"

typedef struct {
  const LegioOption *option;
  LegioFormula *cost;
  LegioFormula *min; /* times selected, in LEGIO_POINT like every value */
  LegioFormula *max;
} LegioOptionEntry;

typedef struct {
  const LegioGroup *group;
  LegioFormula *min;
  GPtrArray *entries; /* of LegioOptionEntry; never empty */
} LegioGroupEntry;

typedef struct {
  LegioPoints cost;      /* with nothing selected */
  GPtrArray *groups;     /* of LegioGroupEntry */
  gboolean exact_costs;  /* otherwise some selections are not priced as Legio prices them */
  gboolean exact_limits; /* otherwise some that the rules forbid are allowed */
} LegioTypeOptions;

LegioTypeOptions *legio_type_options_new (const LegioRules *rules, const LegioType *type);
void legio_type_options_free (LegioTypeOptions *options);

/* What one of a known unit's choices adds to its cost, without any list's special rules. */
LegioPoints legio_battlescribe_choice_cost (const LegioUnit *unit, guint index);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioTypeOptions, legio_type_options_free)

/* SPDX-License-Identifier: MIT */

/* A unit: a type and its options, as a rule set understands them. Units are immutable, so rosters,
 * undo states and threads share them. One that the rules do not know or allow is still a unit: it
 * keeps its words and says what is wrong with it. */

#pragma once

#include "core/rules/rules.h"

#define LEGIO_MAX_AMOUNT 9999

typedef struct {
  const char *id;            /* the option's, or the word as given if it is not known */
  const char *group;         /* the id of its group, or the word as given; may be NULL */
  guint amount;              /* of a numeric option; otherwise 0 */
  const LegioOption *option; /* NULL if it is not known */
} LegioChoice;

typedef struct {
  const LegioRules *rules;
  const char *type_id;
  const LegioType *type; /* NULL if it is not known */

  /* In a known unit, these are in the rule set's order with the defaults filled in.
   * In any other they are just as given. */
  LegioChoice *choices;
  guint n_choices;

  gboolean known; /* the rule set has its type and every option */
  LegioTags tags;
  const LegioClass *arm; /* from its type, or from an option such as a mount; may be NULL */
  char *fault; /* a sentence on the first thing wrong with it, or NULL if it may be fielded */

  /*< private >*/
  GStringChunk *words;
} LegioUnit;

/* Takes the type and each choice's `id` in any spelling, and ignores each choice's `option`. */
LegioUnit *legio_unit_new (const LegioRules *rules, const char *type, const LegioChoice *choices,
                           guint n_choices);
LegioUnit *legio_unit_ref (const LegioUnit *unit);
void legio_unit_unref (LegioUnit *unit);

gboolean legio_unit_equal (const LegioUnit *a, const LegioUnit *b);

/* Whether they count as the same troops in a list: they differ at most in options tagged as
 * unlisted, such as orders. */
gboolean legio_unit_matches (const LegioUnit *a, const LegioUnit *b);

gboolean legio_unit_is_commander (const LegioUnit *unit);
/* Whether it is known, and the condition holds for it with no foe. */
gboolean legio_unit_meets (const LegioUnit *unit, const LegioCondition *condition);

/* Returns NULL if the unit does not have the option. */
const LegioChoice *legio_unit_find_choice (const LegioUnit *unit, const LegioOption *option);

/* The option that this unit gets if it chooses none from the group; may be NULL. */
const LegioOption *legio_unit_default_option (const LegioUnit *unit, const LegioGroup *group);

/* The amounts of a numeric option that this unit may have; NULL if it may have none. */
const LegioAmounts *legio_unit_amounts (const LegioUnit *unit, const LegioOption *option);

/* Whether the unit has no choice in the amount, because the rules allow it only one. */
gboolean legio_unit_amount_is_fixed (const LegioUnit *unit, const LegioChoice *choice);

/* Why the rules forbid this unit the option, or NULL if they do not. */
const char *legio_unit_restriction (const LegioUnit *unit, const LegioOption *option);

/* Why the unit must take something from the group, or NULL if it need not. */
const char *legio_unit_requirement (const LegioUnit *unit, const LegioGroup *group);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioUnit, legio_unit_unref)

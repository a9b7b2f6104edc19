/* SPDX-License-Identifier: MIT */

/* Access to what is bound for the rule set's dice procedure, whichever that is. Each `need` is an
 * index into that procedure's array of LegioNeed. */

#pragma once

#include "core/rules/working.h"

static inline const LegioBinding *
legio_combat_binding (const LegioUnit *unit, guint need)
{
  return &unit->rules->bindings[LEGIO_PURPOSE_COMBAT][need];
}

/* Adds a tag to the unit's situation, if the rule set has it. */
static inline void
legio_unit_state_add_tag (LegioUnitState *state, guint need)
{
  legio_binding_add_to (legio_combat_binding (state->unit, need), &state->situation);
}

/* A table's result, which is LEGIO_VALUE_NONE if the rule set lacks the table. */
static inline LegioValue
legio_subject_read (const LegioSubject *subject, guint need)
{
  return legio_table_read (legio_combat_binding (subject->own.unit, need)->table, subject);
}

/* For a value that one of the functions below has accepted, from a need that is declared whole. */
static inline int
legio_value_whole (LegioValue value)
{
  return (int) (value.number / LEGIO_POINT);
}

/* Fails, naming the table and the units, unless it gives a number that can be played. The code is
 * LEGIO_ERROR_NO_FIGHT where the rules' source gives none. */
gboolean legio_subject_require (const LegioSubject *subject, guint need, LegioValue *value,
                                GError **error);

/* The same for a table of whole numbers that may have nothing for the unit, which counts as 0. */
gboolean legio_subject_read_whole (const LegioSubject *subject, guint need, int *number,
                                   GError **error);

/* The same for a count of the unit with no foe, such as its hits. */
gboolean legio_unit_state_count (const LegioUnitState *state, guint need, guint *count,
                                 GError **error);
